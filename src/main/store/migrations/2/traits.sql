-- The GM's own conditions, feats and attack options, and their changes to the built-in ones.
CREATE TABLE `traits` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`rewrites` text,
	`name` text NOT NULL,
	`parts` text DEFAULT '{}' NOT NULL
);
