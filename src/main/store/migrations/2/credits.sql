CREATE TABLE `purses` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`holder_id` integer,
	FOREIGN KEY (`holder_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE UNIQUE INDEX `purses_holder` ON `purses` (`holder_id`);
CREATE TABLE `payments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`at` integer NOT NULL,
	`amount` integer NOT NULL,
	`from_id` integer,
	`to_id` integer,
	`other_ref` text,
	`other_name` text DEFAULT '' NOT NULL,
	`reason` text DEFAULT '' NOT NULL,
	`origin` text,
	FOREIGN KEY (`from_id`) REFERENCES `purses`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`to_id`) REFERENCES `purses`(`id`) ON UPDATE no action ON DELETE no action
);
CREATE INDEX `payments_from` ON `payments` (`from_id`,`at`,`amount`);
CREATE INDEX `payments_to` ON `payments` (`to_id`,`at`,`amount`);
CREATE INDEX `payments_date` ON `payments` (`at`);
CREATE INDEX `payments_origin` ON `payments` (`origin`,`at`);
CREATE TABLE `debts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`purse_id` integer NOT NULL,
	`direction` text NOT NULL,
	`other_ref` text,
	`other_name` text DEFAULT '' NOT NULL,
	`reason` text DEFAULT '' NOT NULL,
	`principal` integer NOT NULL,
	`since` integer NOT NULL,
	`percent` real DEFAULT 0 NOT NULL,
	`month` integer NOT NULL,
	`due_at` integer,
	`remind_at` integer,
	`closed_at` integer,
	`forgiven` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`purse_id`) REFERENCES `purses`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE INDEX `debts_purse` ON `debts` (`purse_id`);
CREATE INDEX `debts_other` ON `debts` (`other_ref`);
CREATE INDEX `debts_closed` ON `debts` (`closed_at`);
CREATE INDEX `debts_reminder` ON `debts` (`remind_at`);
CREATE TABLE `recurring_payments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`purse_id` integer NOT NULL,
	`name` text NOT NULL,
	`amount` integer NOT NULL,
	`income` integer DEFAULT false NOT NULL,
	`other_ref` text,
	`other_name` text DEFAULT '' NOT NULL,
	`at` integer NOT NULL,
	`repeat` text NOT NULL,
	`until` integer,
	`due_at` integer,
	FOREIGN KEY (`purse_id`) REFERENCES `purses`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE INDEX `recurring_payments_purse` ON `recurring_payments` (`purse_id`);
CREATE INDEX `recurring_payments_due` ON `recurring_payments` (`due_at`);
CREATE TABLE `prices` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`key` text NOT NULL,
	`amount` integer NOT NULL
);
CREATE UNIQUE INDEX `prices_key` ON `prices` (`key`);
CREATE TABLE `ship_upkeep` (
	`id` integer PRIMARY KEY NOT NULL,
	`counting` integer DEFAULT false NOT NULL,
	`counted_to` integer,
	`stores_days` integer DEFAULT 60 NOT NULL,
	`days_used` integer DEFAULT 0 NOT NULL,
	`jumps` integer DEFAULT 0 NOT NULL,
	`berth` text DEFAULT 'docked' NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE INDEX `ship_upkeep_counting` ON `ship_upkeep` (`counting`);
-- The rewards of sessions that are over were handed out at the table, and are not paid again.
ALTER TABLE `sessions` ADD `rewarded_by_hand` integer DEFAULT false NOT NULL;
UPDATE `sessions` SET `rewarded_by_hand` = true WHERE `ended_at` IS NOT NULL AND NOT `planned`;
