-- The rows that the app has yet to index again. It is an FTS table so as to be outside undo, as the indexes are.
CREATE VIRTUAL TABLE stale_index USING fts5(words);

-- Only text that holds a letter like ø, a script without spaces, or a mention is indexed differently from format 1.
-- The ranges are Thai to Khmer, and the Chinese and Japanese blocks.
CREATE TEMP TABLE changed_letters AS SELECT '*[øØǿǾæÆǣǢǽǼœŒßẞđĐðÐþÞłŁħĦı'
  || char(0xE00, 45, 0x17FF, 0x2E80, 45, 0x9FFF, 0xF900, 45, 0xFAFF, 0xFF66, 45, 0xFF9F, 0x20000, 45, 0x3FFFF)
  || ']*' AS pattern;

INSERT INTO stale_index (rowid, words) SELECT id * 32 + 0, '' FROM actors
WHERE name || description || feats || talents GLOB (SELECT pattern FROM changed_letters);
INSERT INTO stale_index (rowid, words) SELECT id * 32 + 1, '' FROM systems
WHERE name || coalesce(sector, '') GLOB (SELECT pattern FROM changed_letters);
INSERT INTO stale_index (rowid, words) SELECT id * 32 + 2, '' FROM lanes
WHERE name GLOB (SELECT pattern FROM changed_letters);
INSERT INTO stale_index (rowid, words) SELECT id * 32 + 3, '' FROM notes
WHERE body GLOB '*]([a-z]*:[0-9]*' OR title || tags || body GLOB (SELECT pattern FROM changed_letters);
INSERT INTO stale_index (rowid, words) SELECT id * 32 + 4, '' FROM sessions
WHERE summary || prep GLOB '*]([a-z]*:[0-9]*' OR title || summary || prep GLOB (SELECT pattern FROM changed_letters);
INSERT INTO stale_index (rowid, words) SELECT id * 32 + 5, '' FROM threads
WHERE text GLOB (SELECT pattern FROM changed_letters);
INSERT INTO stale_index (rowid, words) SELECT id * 32 + 6, '' FROM events
WHERE name || notes GLOB (SELECT pattern FROM changed_letters);
INSERT INTO stale_index (rowid, words) SELECT id * 32 + 7, '' FROM encounters
WHERE name GLOB (SELECT pattern FROM changed_letters);
INSERT INTO stale_index (rowid, words) SELECT id * 32 + 8, '' FROM catalog
WHERE name GLOB (SELECT pattern FROM changed_letters);
INSERT INTO stale_index (rowid, words)
SELECT -id, '' FROM (SELECT id, concat(facts, gm_facts, wording) AS written FROM entries)
WHERE octet_length(written) > length(written) AND written GLOB (SELECT pattern FROM changed_letters);
DROP TABLE changed_letters;

-- Names are now kept for sorting and finding with such letters made plain.
UPDATE actors SET sort_name = replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  sort_name, 'ø', 'o'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'đ', 'd'), 'ð', 'd'), 'þ', 'th'), 'ł', 'l'), 'ħ', 'h'), 'ı', 'i')
WHERE sort_name GLOB '*[øæœßđðþłħı]*';
UPDATE systems SET sort_name = replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  sort_name, 'ø', 'o'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'đ', 'd'), 'ð', 'd'), 'þ', 'th'), 'ł', 'l'), 'ħ', 'h'), 'ı', 'i')
WHERE sort_name GLOB '*[øæœßđðþłħı]*';
UPDATE notes SET sort_title = replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  sort_title, 'ø', 'o'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'đ', 'd'), 'ð', 'd'), 'þ', 'th'), 'ł', 'l'), 'ħ', 'h'), 'ı', 'i')
WHERE sort_title GLOB '*[øæœßđðþłħı]*';
UPDATE region_names SET name = replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  name, 'ø', 'o'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'đ', 'd'), 'ð', 'd'), 'þ', 'th'), 'ł', 'l'), 'ħ', 'h'), 'ı', 'i')
WHERE name GLOB '*[øæœßđðþłħı]*';
