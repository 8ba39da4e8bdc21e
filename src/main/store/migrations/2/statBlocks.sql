-- More of what a stat block prints. A weapon's new marks are optional keys in `attacks`, so its rows stay as they are.
ALTER TABLE `actors` ADD `flat_footed` integer;
ALTER TABLE `actors` ADD `grapple` integer;
ALTER TABLE `actors` ADD `challenge_level` integer;
ALTER TABLE `actors` ADD `languages` text DEFAULT '[]' NOT NULL;
ALTER TABLE `actors` ADD `possessions` text DEFAULT '' NOT NULL;
