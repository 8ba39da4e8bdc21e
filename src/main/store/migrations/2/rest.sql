ALTER TABLE `characters` ADD `lull` text;
