-- An event may follow another, and slip with it.
ALTER TABLE `events` ADD `follows_id` integer REFERENCES events(id);
CREATE INDEX `events_follows` ON `events` (`follows_id`);
