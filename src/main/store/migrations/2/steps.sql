-- The undo history is dropped: its steps hold rows as format 1 had them, and no record of how they were made.
DROP TABLE `undo_steps`;
CREATE TABLE `undo_steps` (
	`id` integer PRIMARY KEY NOT NULL,
	`label` text NOT NULL,
	`is_note` integer DEFAULT false NOT NULL,
	`notes_depend_on_it` integer DEFAULT false NOT NULL,
	`undone` integer DEFAULT false NOT NULL,
	`entry_ids` text DEFAULT '[]' NOT NULL,
	`record` text,
	`changes` text DEFAULT '[]' NOT NULL
);
