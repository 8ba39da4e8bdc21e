-- Two copies of one format 1 file must come out as the same campaign, so its id is the time of its first log line.
CREATE TABLE `identity` (
	`id` integer PRIMARY KEY NOT NULL,
	`stamp` integer NOT NULL,
	`revision` integer NOT NULL,
	`campaign_id` text NOT NULL,
	`backup_folders` text NOT NULL
);

INSERT INTO `identity` VALUES (
	1,
	random(),
	(SELECT coalesce(sum(`seq`), 0) FROM `sqlite_sequence`),
	iif(EXISTS (SELECT 1 FROM `campaign`), 'format-1:', '')
		|| coalesce((SELECT `real_at` FROM `entries` ORDER BY `id` LIMIT 1), lower(hex(randomblob(16)))),
	'[]'
);
