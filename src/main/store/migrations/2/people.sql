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
