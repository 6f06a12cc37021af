import { eq, lt, sql } from "drizzle-orm";
import { lowestAhead } from "#domain/ratings/line-report.ts";
import type { ExplainedRating, ForecastHour } from "#domain/ratings/rating.ts";
import type { Database } from "./client.ts";
import { powerlines } from "./schema/grid.ts";
import { latestRatings } from "./schema/ratings.ts";

/** Does nothing for a line that has been deleted, or that already shows a newer rating. */
export async function publishRating(
  db: Database,
  powerlineId: string,
  { why: _why, ...rating }: ExplainedRating,
  hours: ForecastHour[],
): Promise<void> {
  const { time } = rating;
  const forecast = hours.map(({ ampacity }) => ampacity);
  const forecastLow = lowestAhead(hours, time);
  await db
    .insert(latestRatings)
    .select(
      sql`select id, ${time}, ${JSON.stringify(rating)}, ${forecastLow}, ${JSON.stringify(forecast)}
        from ${powerlines} where ${eq(powerlines.id, powerlineId)}`,
    )
    .onConflictDoUpdate({
      target: latestRatings.powerlineId,
      set: { time, rating, forecastLow, forecast },
      setWhere: lt(latestRatings.time, time),
    });
}
