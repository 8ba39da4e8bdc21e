-- Places, factions, what is known of people, the ties between them all, and how each stands with the party.
CREATE TABLE `places` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`sort_name` text NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`system_id` integer,
	FOREIGN KEY (`system_id`) REFERENCES `systems`(`id`) ON UPDATE no action ON DELETE set null
);
CREATE INDEX `places_name` ON `places` (`sort_name`);
CREATE INDEX `places_system` ON `places` (`system_id`,`sort_name`);
CREATE TABLE `factions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`sort_name` text NOT NULL,
	`description` text DEFAULT '' NOT NULL
);
CREATE INDEX `factions_name` ON `factions` (`sort_name`);
CREATE TABLE `people` (
	`id` integer PRIMARY KEY NOT NULL,
	`species` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE TABLE `ties` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`owner` text NOT NULL,
	`other` text NOT NULL,
	`role` text DEFAULT '' NOT NULL,
	`since` integer NOT NULL,
	`until` integer
);
CREATE INDEX `ties_owner` ON `ties` (`owner`);
CREATE INDEX `ties_other` ON `ties` (`other`);
CREATE TABLE `standings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`about` text NOT NULL,
	`at` integer NOT NULL,
	`attitude` text NOT NULL,
	`reason` text DEFAULT '' NOT NULL
);
CREATE INDEX `standings_about` ON `standings` (`about`,`at`);
