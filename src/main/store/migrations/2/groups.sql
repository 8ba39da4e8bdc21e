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
ALTER TABLE `clock` ADD `ever_split` integer DEFAULT false NOT NULL;

-- What a partner in another group has yet to feel (T6).
CREATE TABLE `echoes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`bond_id` integer NOT NULL,
	`partner_id` integer NOT NULL,
	`at` integer NOT NULL,
	`felt` text NOT NULL,
	`causes` text DEFAULT '[]' NOT NULL,
	`secret` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`bond_id`) REFERENCES `bonds`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`partner_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE INDEX `echoes_due` ON `echoes` (`at`);
CREATE INDEX `echoes_bond` ON `echoes` (`bond_id`);
CREATE INDEX `echoes_partner` ON `echoes` (`partner_id`);
