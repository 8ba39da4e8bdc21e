-- A thread outlives the game session that opened it.
CREATE TABLE `new_threads` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`text` text NOT NULL,
	`secret` integer DEFAULT true NOT NULL,
	`opened_in` integer,
	`closed_in` integer,
	FOREIGN KEY (`opened_in`) REFERENCES `sessions`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`closed_in`) REFERENCES `sessions`(`id`) ON UPDATE no action ON DELETE set null
);
INSERT INTO `sqlite_sequence` SELECT 'new_threads', `seq` FROM `sqlite_sequence` WHERE `name` = 'threads';
INSERT INTO `new_threads` SELECT `id`, `text`, `secret`, `opened_in`, `closed_in` FROM `threads`;
DROP TABLE `threads`;
ALTER TABLE `new_threads` RENAME TO `threads`;
CREATE INDEX `threads_opened` ON `threads` (`opened_in`);
CREATE INDEX `threads_closed` ON `threads` (`closed_in`);
