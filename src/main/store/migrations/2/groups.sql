-- A split party (T5). A campaign that is not split has no rows here.
CREATE TABLE `groups` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`now` integer NOT NULL
);
CREATE TABLE `settled` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`key` text NOT NULL,
	`until` integer NOT NULL
);
CREATE UNIQUE INDEX `settled_key_unique` ON `settled` (`key`);
ALTER TABLE `clock` ADD `group_id` integer REFERENCES `groups`(`id`);
ALTER TABLE `actors` ADD `group_id` integer REFERENCES `groups`(`id`);
CREATE INDEX `actors_group` ON `actors` (`group_id`);
