ALTER TABLE `entries` ADD `fight_id` integer;

-- Format 1 did not record a line's fight, so a fight is given the lines between its first and its last.
CREATE TEMP TABLE fight_marks AS
SELECT id, kind, name, session_id,
  lead(id) OVER by_name AS namesake_id, lead(kind) OVER by_name AS namesake_kind,
  lead(id) OVER in_order AS next_id, lead(kind) OVER in_order AS next_kind
FROM (SELECT id, kind, session_id, gm_facts ->> '$.own.name' AS name FROM entries
  WHERE topic = 'fight' AND kind IN ('fight.began', 'fight.ended'))
WINDOW by_name AS (PARTITION BY name ORDER BY id), in_order AS (ORDER BY id);

-- A fight that was renamed stops at the next end. One that was deleted stops with its session, or at the next fight.
CREATE TEMP TABLE fight_spans AS
SELECT id AS first_id, running_id, CASE
    WHEN running_id IS NOT NULL THEN (SELECT max(id) FROM entries)
    WHEN namesake_kind = 'fight.ended' THEN namesake_id
    WHEN next_kind = 'fight.ended' THEN next_id
    ELSE (SELECT max(id) FROM entries WHERE session_id IS mark.session_id AND id < coalesce(mark.next_id, 1e15))
  END AS last_id
FROM (SELECT *, (SELECT id FROM encounters WHERE status = 'running' AND name = fight_marks.name
    AND fight_marks.namesake_id IS NULL) AS running_id
  FROM fight_marks WHERE kind = 'fight.began') AS mark;

-- Nothing says which of two overlapping fights a line was in, so they stay one.
CREATE TEMP TABLE old_fights AS
SELECT min(first_id) AS first_id, max(last_id) AS last_id, coalesce(max(running_id), -min(first_id)) AS fight_id
FROM (SELECT *, sum(stands_apart) OVER (ORDER BY first_id) AS fight FROM (
  SELECT *, first_id > coalesce(max(last_id) OVER earlier, 0) AS stands_apart FROM fight_spans
  WINDOW earlier AS (ORDER BY first_id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)))
GROUP BY fight;

UPDATE entries SET fight_id = line.fight_id
FROM (SELECT entries.id, old_fights.fight_id FROM old_fights CROSS JOIN entries
  WHERE entries.id BETWEEN first_id AND last_id) AS line
WHERE entries.id = line.id;

DROP TABLE fight_marks;
DROP TABLE fight_spans;
DROP TABLE old_fights;
CREATE INDEX `entries_fight` ON `entries` (`fight_id`) WHERE fight_id is not null;
