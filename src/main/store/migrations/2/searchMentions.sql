-- Format 1 did not index the mentions in threads, events and log lines.
INSERT OR REPLACE INTO stale_index (rowid, words) SELECT id * 32 + 5, '' FROM threads WHERE text GLOB '*]([a-z]*:[0-9]*';
INSERT OR REPLACE INTO stale_index (rowid, words) SELECT id * 32 + 6, '' FROM events WHERE notes GLOB '*]([a-z]*:[0-9]*';
INSERT OR REPLACE INTO stale_index (rowid, words) SELECT -id, '' FROM entries
WHERE concat(facts, wording) GLOB '*]([a-z]*:[0-9]*';
