-- Squads, distance, counted uses, and foes who left a fight before its end.
ALTER TABLE `combatants` ADD `squad` integer;
ALTER TABLE `combatants` ADD `position` integer;
ALTER TABLE `combatants` ADD `used` text DEFAULT '{}' NOT NULL;
ALTER TABLE `encounters` ADD `scale` text;
ALTER TABLE `encounters` ADD `departed` text DEFAULT '[]' NOT NULL;
