-- Format 1 kept a ship's stays that a back-dated move had replaced, so its history could end somewhere it was not.
-- An imported past trip, which has no fate, is fitted into the history and replaces nothing.
DELETE FROM stays WHERE id IN (
  SELECT id FROM (
    SELECT id, since, min(moved) OVER (PARTITION BY ship_id ORDER BY id DESC) AS earliest_later_move
    FROM (
      SELECT stays.id, stays.ship_id, stays.since,
        CASE WHEN trips.id IS NULL OR trips.fate IS NOT NULL THEN stays.since END AS moved
      FROM stays LEFT JOIN trips ON trips.id = stays.trip_id
    )
  )
  WHERE earliest_later_move < since
);
