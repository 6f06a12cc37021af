import { expect, test } from "vitest";
import {
  clearanceOf,
  constantFromInclination,
  constantFromSag,
  heightAt,
  inclinationAt,
  sagOf,
} from "./catenary.ts";
import { clearanceTemperature, constantAt, horizontalTension } from "./change-of-state.ts";
import { bendingStiffness, bendingStressMpa, cyclesToFailure, dailyFatigue } from "./fatigue.ts";

// The sag figures agree with phlowers/mechaphlowers, and the stress with RTE's stranded-cable.
const shape = { length: 300, rise: 20 };
const drake = { mass: 1.628, area: 4e-4, modulus: 3.2802e7 / 4e-4, expansion: 18.9e-6 };
const known = { temperature: 15, constant: constantFromInclination(shape, 2, 1) };

test("an inclination gives tension and sag", () => {
  expect(horizontalTension(drake.mass, known.constant)).toBeCloseTo(28133, -0.5);
  expect(sagOf(shape, known.constant)).toBeCloseTo(6.402, 3);
  expect(heightAt(shape, known.constant, 300)).toBeCloseTo(20, 6);
});

test("a sag gives back its inclination", () => {
  expect(inclinationAt(shape, constantFromSag(shape, 6.402), 2)).toBeCloseTo(1, 3);
});

test("an angle that no wire has, or one read near mid-span, gives nothing", () => {
  expect(constantFromInclination(shape, 2, -4)).toBeNull();
  expect(constantFromInclination(shape, 2, 89)).toBeNull();
  expect(constantFromInclination({ length: 300, rise: 0 }, 145, 0.2)).toBeNull();
});

test("heating slackens the wire", () => {
  const hot = constantAt(shape, drake, known, 75);
  expect(horizontalTension(drake.mass, hot)).toBeCloseTo(21171, -0.5);
  expect(sagOf(shape, hot)).toBeCloseTo(8.512, 3);
});

test("clearance is least over an obstacle, and sets a temperature limit where it comes first", () => {
  const ground = [
    { x: 0, z: -16 },
    { x: 300, z: 4 },
  ];
  expect(clearanceOf(shape, known.constant, ground).clearance).toBeCloseTo(16 - 6.402, 3);
  const mound = [ground[0], { x: 60, z: -3 }, { x: 70, z: -12 }, ground[1]];
  expect(clearanceOf(shape, known.constant, mound)).toEqual({
    x: 60,
    clearance: heightAt(shape, known.constant, 60) + 3,
  });
  expect(clearanceTemperature(shape, drake, known, { ground, required: 16 - 8.512, limit: 100 })).toBeCloseTo(
    75,
    1,
  );
  expect(clearanceTemperature(shape, drake, known, { ground, required: 5, limit: 100 })).toBe(100);
});

test("an amplitude gives a bending stress, and that a share of life", () => {
  expect(bendingStiffness({ count: 26, diameter: 0.0044425 }, { count: 7, diameter: 0.0034544 })).toBeCloseTo(
    43.9,
    0,
  );
  expect(bendingStressMpa(0.00444, 43.8, 28_000, 0.3)).toBeCloseTo(10.68, 2);
  expect(cyclesToFailure(45, false)).toBeCloseTo(1e5);
  expect(cyclesToFailure(73, true)).toBeCloseTo(1e5);
  expect(dailyFatigue(10.68, 30, false)).toBeCloseTo((30 * 86_400) / (263 / 10.68) ** (1 / 0.17), 9);
  expect(dailyFatigue(0, 30, false)).toBe(0);
});
