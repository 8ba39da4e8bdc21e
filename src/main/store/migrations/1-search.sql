-- The search indexes hold no text of their own, and can be rebuilt from the tables.
CREATE VIRTUAL TABLE name_index USING fts5(words, content = '', contentless_delete = 1, prefix = '1 2 3');
CREATE VIRTUAL TABLE text_index USING fts5(words, content = '', contentless_delete = 1, prefix = '1 2 3', detail = none);
CREATE VIRTUAL TABLE log_index USING fts5(words, content = '', contentless_delete = 1, prefix = '1 2 3', detail = none);

-- Merging inside a command would stall it now and then, so the app merges when it is idle.
INSERT INTO name_index (name_index, rank) VALUES ('automerge', 0);
INSERT INTO text_index (text_index, rank) VALUES ('automerge', 0);
INSERT INTO log_index (log_index, rank) VALUES ('automerge', 0);
