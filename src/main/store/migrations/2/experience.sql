-- XP starts at 0, which reads as the least that the character's level needs.
ALTER TABLE `characters` ADD `xp` integer DEFAULT 0 NOT NULL;
ALTER TABLE `characters` ADD `destined` integer DEFAULT true NOT NULL;
CREATE TABLE `xp_awards` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`actor_id` integer NOT NULL,
	`session_id` integer,
	`fight_id` integer,
	`amount` integer NOT NULL,
	FOREIGN KEY (`actor_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE INDEX `xp_awards_actor` ON `xp_awards` (`actor_id`);
CREATE INDEX `xp_awards_session` ON `xp_awards` (`session_id`);
CREATE INDEX `xp_awards_fight` ON `xp_awards` (`fight_id`);
