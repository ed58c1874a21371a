// The geometry that drawing, dragging and moving pieces share, on every grid that there is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.js";

const { CELL, centre, courseOf, distance, frame, squareAt, stand } = await importSource(
  "./art/geometry",
  "./art/jumps",
);

const [LEFT_TO_RIGHT, RIGHT_TO_LEFT] = [1, 2];
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const grids = range(4, 20).flatMap((columns) =>
  range(4, 20).flatMap((rows) =>
    [LEFT_TO_RIGHT, RIGHT_TO_LEFT].map((firstRow) => ({ columns, rows, firstRow })),
  ),
);

test("square 1 is at the bottom, on the side where the first row starts", () => {
  assert.deepEqual(centre({ columns: 7, rows: 6, firstRow: LEFT_TO_RIGHT }, 1), { x: 50, y: 550 });
  assert.deepEqual(centre({ columns: 7, rows: 6, firstRow: RIGHT_TO_LEFT }, 1), { x: 650, y: 550 });
});

test("each square lies next to the one before, and is found at its own centre", () => {
  for (const grid of grids) {
    assert.equal(squareAt(grid, centre(grid, 0)), 0);
    for (const square of range(2, grid.columns * grid.rows)) {
      assert.equal(distance(centre(grid, square - 1), centre(grid, square)), CELL);
      assert.equal(squareAt(grid, centre(grid, square)), square);
    }
  }
});

test("pieces that share a square stand on it, apart", () => {
  const grid = { columns: 4, rows: 4, firstRow: RIGHT_TO_LEFT };
  const box = frame(grid);
  for (const square of [0, 1, 16]) {
    for (const count of range(1, 4)) {
      const places = range(0, count - 1).map((index) => stand(grid, square, index, count));
      for (const [index, place] of places.entries()) {
        assert.equal(squareAt(grid, place), square);
        assert.ok(place.x > 0 && place.x < box.x + box.width && place.y < box.y + box.height);
        for (const other of places.slice(0, index)) assert.ok(distance(place, other) > 0.4 * CELL);
      }
    }
  }
});

test("a piece rides any jump from centre to centre without leaving the board", () => {
  const grid = { columns: 20, rows: 4, firstRow: LEFT_TO_RIGHT };
  for (const from of range(1, 80)) {
    for (const to of range(1, 80).filter((square) => square !== from)) {
      const course = courseOf(grid, { from, to });
      const ride = range(0, 40).map((step) => course(step / 40));
      assert.ok(distance(ride[0], centre(grid, from)) < 0.01);
      assert.ok(distance(ride[40], centre(grid, to)) < 0.01);
      assert.ok(ride.every((point) => squareAt(grid, point) > 0));
    }
  }
});
