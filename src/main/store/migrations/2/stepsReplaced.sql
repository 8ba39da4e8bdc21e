ALTER TABLE `undo_steps` ADD `replaced` text;
