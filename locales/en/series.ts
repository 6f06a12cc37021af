export default {
  problems: {
    range_backwards: "The range ends before it starts.",
    too_many_points: "With this many points, choose at most {{limit}} fields.",
    chunk_missing: "The stored data of {{day}} (UTC) is missing. Other days can still be read.",
    chunk_damaged: "The stored data of {{day}} (UTC) is damaged. Other days can still be read.",
  },
};
