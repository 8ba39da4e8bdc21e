CREATE TABLE `actors` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`sort_name` text NOT NULL,
	`nature` text NOT NULL,
	`party` integer DEFAULT false NOT NULL,
	`listing` text DEFAULT 'listed' NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`portrait` text,
	`size` text NOT NULL,
	`level` integer DEFAULT 1 NOT NULL,
	`crew` text DEFAULT 'normal' NOT NULL,
	`abilities` text DEFAULT '{}' NOT NULL,
	`max_hp` integer,
	`threshold` integer,
	`reflex` integer,
	`fortitude` integer,
	`will` integer,
	`dr` integer,
	`sr` integer,
	`speed` integer,
	`base_attack` integer,
	`skills` text DEFAULT '[]' NOT NULL,
	`attacks` text DEFAULT '[]' NOT NULL,
	`feats` text DEFAULT '[]' NOT NULL,
	`talents` text DEFAULT '[]' NOT NULL,
	`hp_lost` integer DEFAULT 0 NOT NULL,
	`sr_lost` integer DEFAULT 0 NOT NULL,
	`step` integer DEFAULT 0 NOT NULL,
	`slain` integer DEFAULT false NOT NULL,
	`aboard_id` integer,
	FOREIGN KEY (`aboard_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE set null
);

CREATE INDEX `actors_name` ON `actors` (`kind`,`listing`,`sort_name`);
CREATE INDEX `actors_level` ON `actors` (`kind`,`listing`,level desc,`sort_name`);
CREATE INDEX `actors_hurt` ON `actors` (`kind`,`listing`,step desc,hp_lost desc,`sort_name`);
CREATE INDEX `actors_newest` ON `actors` (`kind`,`listing`);
CREATE INDEX `actors_nature` ON `actors` (`kind`,`listing`,`nature`,`sort_name`);
CREATE INDEX `actors_slain` ON `actors` (`kind`,`listing`,`slain`,`sort_name`);
CREATE INDEX `actors_party` ON `actors` (`kind`,`party`,`sort_name`);
CREATE INDEX `actors_aboard` ON `actors` (`aboard_id`);
CREATE TABLE `conditions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`actor_id` integer NOT NULL,
	`cause` text NOT NULL,
	`steps` integer NOT NULL,
	FOREIGN KEY (`actor_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE INDEX `conditions_actor` ON `conditions` (`actor_id`);
CREATE TABLE `events` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`notes` text DEFAULT '' NOT NULL,
	`at` integer NOT NULL,
	`repeat` text,
	`until` integer
);

CREATE INDEX `events_until` ON `events` (`until`);
CREATE TABLE `lanes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`system_ids` text DEFAULT '[]' NOT NULL,
	`hidden` integer DEFAULT false NOT NULL
);

CREATE TABLE `region_names` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`region` text NOT NULL
);

CREATE TABLE `systems` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`sort_name` text NOT NULL,
	`region` text NOT NULL,
	`sector` text DEFAULT '' NOT NULL,
	`x` real NOT NULL,
	`y` real NOT NULL,
	`placing` text DEFAULT 'exact' NOT NULL,
	`hidden` integer DEFAULT false NOT NULL,
	`deep_space` integer DEFAULT false NOT NULL
);

CREATE INDEX `systems_name` ON `systems` (`sort_name`);
CREATE INDEX `systems_place` ON `systems` (`x`,`y`);
CREATE TABLE `bonds` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`first_id` integer NOT NULL,
	`second_id` integer NOT NULL,
	`relation` text NOT NULL,
	`history` text DEFAULT '' NOT NULL,
	`bonded_at` integer NOT NULL,
	`chained_at` integer,
	`state` text DEFAULT 'living' NOT NULL,
	`aid_withheld` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`first_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`second_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE UNIQUE INDEX `bonds_pair` ON `bonds` (`first_id`,`second_id`);
CREATE INDEX `bonds_second` ON `bonds` (`second_id`);
CREATE TABLE `feat_debts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`actor_id` integer NOT NULL,
	`bond_id` integer,
	`kind` text NOT NULL,
	FOREIGN KEY (`actor_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`bond_id`) REFERENCES `bonds`(`id`) ON UPDATE no action ON DELETE set null
);

CREATE INDEX `feat_debts_actor` ON `feat_debts` (`actor_id`);
CREATE INDEX `feat_debts_bond` ON `feat_debts` (`bond_id`);
CREATE TABLE `calendar` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`definition` text NOT NULL
);

CREATE TABLE `clock` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`now` integer NOT NULL
);

CREATE TABLE `campaign` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`settings` text NOT NULL
);

CREATE TABLE `catalog` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`descriptors` text DEFAULT '[]' NOT NULL,
	`duration` text DEFAULT 'instant' NOT NULL,
	`applies` text,
	`tiers` text DEFAULT '[]' NOT NULL,
	`unleashed` text DEFAULT '' NOT NULL,
	`hours` integer,
	`talents` text DEFAULT '[]' NOT NULL
);

CREATE TABLE `trainings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`actor_id` integer NOT NULL,
	`kind` text NOT NULL,
	`names` text DEFAULT '[]' NOT NULL,
	`due_at` integer NOT NULL,
	`causes` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`actor_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE INDEX `trainings_due` ON `trainings` (`due_at`);
CREATE INDEX `trainings_actor` ON `trainings` (`actor_id`);
CREATE TABLE `vengeances` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`actor_id` integer NOT NULL,
	`killer` text NOT NULL,
	`causes` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`actor_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE INDEX `vengeances_actor` ON `vengeances` (`actor_id`);
CREATE TABLE `characters` (
	`id` integer PRIMARY KEY NOT NULL,
	`heroic` integer DEFAULT true NOT NULL,
	`daily_spent` integer DEFAULT 0 NOT NULL,
	`daily_spent_at` integer,
	`stunt_points` integer DEFAULT 0 NOT NULL,
	`level_spent` integer DEFAULT 0 NOT NULL,
	`round_spent_at` integer,
	`destiny_points` integer DEFAULT 0 NOT NULL,
	`dark_side` integer DEFAULT 0 NOT NULL,
	`class_abilities` text DEFAULT '[]' NOT NULL,
	`spheres` text DEFAULT '[]' NOT NULL,
	`manifester` text DEFAULT 'cha' NOT NULL,
	`rested_at` integer,
	`second_wind_at` integer,
	FOREIGN KEY (`id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE INDEX `characters_daily` ON `characters` (`daily_spent_at`);
CREATE TABLE `postings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ship_id` integer NOT NULL,
	`station` text NOT NULL,
	`actor_id` integer NOT NULL,
	FOREIGN KEY (`ship_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`actor_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE UNIQUE INDEX `postings_station` ON `postings` (`ship_id`,`station`);
CREATE INDEX `postings_actor` ON `postings` (`actor_id`);
CREATE TABLE `dice_state` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`state` text NOT NULL
);

CREATE TABLE `effects` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`actor_id` integer NOT NULL,
	`label` text NOT NULL,
	`applies` text NOT NULL,
	`value` integer DEFAULT 0 NOT NULL,
	`type` text,
	`rule` text,
	`about_id` integer,
	`once` integer DEFAULT false NOT NULL,
	`ends_at` integer,
	`turn_of` integer,
	`turn_edge` text,
	`turns_left` integer,
	`ends_with_encounter` integer DEFAULT false NOT NULL,
	`sequel` text,
	FOREIGN KEY (`actor_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`turn_of`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE set null
);

CREATE INDEX `effects_actor` ON `effects` (`actor_id`);
CREATE INDEX `effects_end` ON `effects` (`ends_at`);
CREATE INDEX `effects_turn` ON `effects` (`turn_of`);
CREATE TABLE `combatants` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`encounter_id` integer NOT NULL,
	`actor_id` integer NOT NULL,
	`foe` integer DEFAULT false NOT NULL,
	`alias` text DEFAULT '' NOT NULL,
	`initiative` integer,
	`modifier` integer DEFAULT 0 NOT NULL,
	`place` real NOT NULL,
	`waiting` text,
	`trigger` text DEFAULT '' NOT NULL,
	`spent` text DEFAULT '{}' NOT NULL,
	`interrupted` integer DEFAULT false NOT NULL,
	`has_acted` integer DEFAULT false NOT NULL,
	`moved_in_round` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`encounter_id`) REFERENCES `encounters`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`actor_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE UNIQUE INDEX `combatants_actor` ON `combatants` (`actor_id`,`encounter_id`);
CREATE INDEX `combatants_order` ON `combatants` (`encounter_id`,`place`);
CREATE TABLE `encounters` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`status` text DEFAULT 'prepared' NOT NULL,
	`round` integer DEFAULT 0 NOT NULL,
	`turn_id` integer,
	`started_at` integer,
	`round_at` integer
);

CREATE INDEX `encounters_status` ON `encounters` (`status`);
CREATE INDEX `encounters_round` ON `encounters` (`round_at`);
CREATE TABLE `entries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`topic` text NOT NULL,
	`facts` text NOT NULL,
	`gm_facts` text,
	`at` integer NOT NULL,
	`real_at` integer NOT NULL,
	`session_id` integer,
	`secret` integer,
	`wording` text,
	`starred` integer DEFAULT false NOT NULL,
	`redated` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`session_id`) REFERENCES `sessions`(`id`) ON UPDATE no action ON DELETE no action
);

CREATE INDEX `entries_session` ON `entries` (`session_id`);
CREATE INDEX `entries_topic` ON `entries` (`topic`);
CREATE INDEX `entries_date` ON `entries` (`at`);
CREATE INDEX `entries_starred` ON `entries` (`id`) WHERE starred = 1;
CREATE TABLE `sessions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`number` integer NOT NULL,
	`title` text DEFAULT '' NOT NULL,
	`played_on` integer NOT NULL,
	`started_at` integer NOT NULL,
	`ended_at` integer,
	`planned` integer DEFAULT false NOT NULL,
	`undated` integer DEFAULT false NOT NULL,
	`attended` text DEFAULT '[]' NOT NULL,
	`prep` text DEFAULT '' NOT NULL,
	`summary` text DEFAULT '' NOT NULL,
	`xp` integer,
	`credits` integer,
	`party` text DEFAULT '[]' NOT NULL
);

CREATE UNIQUE INDEX `sessions_number_unique` ON `sessions` (`number`);
CREATE INDEX `sessions_end` ON `sessions` (`ended_at`);
CREATE INDEX `sessions_planned` ON `sessions` (`planned`,`number`);
CREATE TABLE `subjects` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`entry_id` integer NOT NULL,
	`ref` text NOT NULL,
	`name` text NOT NULL,
	FOREIGN KEY (`entry_id`) REFERENCES `entries`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE INDEX `subjects_entry` ON `subjects` (`entry_id`);
CREATE INDEX `subjects_ref` ON `subjects` (`ref`,`entry_id`);
CREATE TABLE `nav_data` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ship_id` integer NOT NULL,
	`covers` text NOT NULL,
	`key` text NOT NULL,
	`dated_at` integer NOT NULL,
	`source` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`ship_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE INDEX `nav_data_ship` ON `nav_data` (`ship_id`,`key`);
CREATE INDEX `nav_data_held` ON `nav_data` (`ship_id`,`dated_at`);
CREATE INDEX `nav_data_date` ON `nav_data` (`dated_at`);
CREATE TABLE `mentions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`note_id` integer NOT NULL,
	`ref` text NOT NULL,
	FOREIGN KEY (`note_id`) REFERENCES `notes`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE INDEX `mentions_ref` ON `mentions` (`ref`);
CREATE INDEX `mentions_note` ON `mentions` (`note_id`);
CREATE TABLE `notes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`title` text NOT NULL,
	`sort_title` text DEFAULT '' NOT NULL,
	`kind` text DEFAULT 'other' NOT NULL,
	`about` text,
	`tags` text DEFAULT '[]' NOT NULL,
	`body` text DEFAULT '' NOT NULL
);

CREATE INDEX `notes_about` ON `notes` (`about`);
CREATE INDEX `notes_title` ON `notes` (`sort_title`,`kind`,`tags`);
CREATE TABLE `pictures` (
	`hash` text PRIMARY KEY NOT NULL,
	`bytes` blob NOT NULL
);

CREATE TABLE `handouts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`note_id` integer NOT NULL,
	FOREIGN KEY (`note_id`) REFERENCES `notes`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE TABLE `suite_cards` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`actor_id` integer NOT NULL,
	`catalog_id` integer NOT NULL,
	`copies` integer NOT NULL,
	`spent` integer DEFAULT 0 NOT NULL,
	`rested_at` integer,
	FOREIGN KEY (`actor_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`catalog_id`) REFERENCES `catalog`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE UNIQUE INDEX `suite_cards_owner` ON `suite_cards` (`actor_id`,`catalog_id`);
CREATE INDEX `suite_cards_catalog` ON `suite_cards` (`catalog_id`);
CREATE INDEX `suite_cards_rest` ON `suite_cards` (`rested_at`);
CREATE TABLE `secrets` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ref` text NOT NULL
);

CREATE UNIQUE INDEX `secrets_ref_unique` ON `secrets` (`ref`);
CREATE TABLE `threads` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`text` text NOT NULL,
	`secret` integer DEFAULT true NOT NULL,
	`opened_in` integer NOT NULL,
	`closed_in` integer,
	FOREIGN KEY (`opened_in`) REFERENCES `sessions`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`closed_in`) REFERENCES `sessions`(`id`) ON UPDATE no action ON DELETE set null
);

CREATE INDEX `threads_opened` ON `threads` (`opened_in`);
CREATE INDEX `threads_closed` ON `threads` (`closed_in`);
CREATE TABLE `ships` (
	`id` integer PRIMARY KEY NOT NULL,
	`hyperdrive` real,
	`backup` real,
	`navicomputer` integer DEFAULT false NOT NULL,
	`astromech` integer DEFAULT false NOT NULL,
	`armor` integer,
	`shields_tuned` integer DEFAULT true NOT NULL,
	`trenches` integer DEFAULT false NOT NULL,
	`civilian` integer DEFAULT false NOT NULL,
	`hangar_bays` integer,
	`complement` integer,
	`modifications` text DEFAULT '[]' NOT NULL,
	`drive` text DEFAULT 'working' NOT NULL,
	`on_backup` integer DEFAULT false NOT NULL,
	`backup_damaged` integer DEFAULT false NOT NULL,
	`system_id` integer,
	`course` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`system_id`) REFERENCES `systems`(`id`) ON UPDATE no action ON DELETE no action
);

CREATE INDEX `ships_system` ON `ships` (`system_id`);
CREATE INDEX `ships_course` ON `ships` (`id`) WHERE course <> '[]';
CREATE TABLE `stays` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ship_id` integer NOT NULL,
	`since` integer NOT NULL,
	`system_id` integer,
	`carrier_id` integer,
	`trip_id` integer,
	FOREIGN KEY (`ship_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`system_id`) REFERENCES `systems`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`carrier_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE set null
);

CREATE INDEX `stays_ship` ON `stays` (`ship_id`,`since`);
CREATE INDEX `stays_system` ON `stays` (`system_id`);
CREATE INDEX `stays_carrier` ON `stays` (`carrier_id`);
CREATE TABLE `ship_systems` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ship_id` integer NOT NULL,
	`key` text NOT NULL,
	`size` text DEFAULT 'Colossal' NOT NULL,
	`max_hp` integer,
	`hp_lost` integer DEFAULT 0 NOT NULL,
	`reachable` integer,
	`power` text DEFAULT 'normal' NOT NULL,
	`donor` text,
	`rigged` integer DEFAULT 0 NOT NULL,
	`crew_ids` text,
	FOREIGN KEY (`ship_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE UNIQUE INDEX `ship_systems_key` ON `ship_systems` (`ship_id`,`key`);
CREATE TABLE `trips` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ship_id` integer NOT NULL,
	`from_id` integer NOT NULL,
	`to_id` integer NOT NULL,
	`regions` text DEFAULT '[]' NOT NULL,
	`astrogator_id` integer,
	`rating` real NOT NULL,
	`plotted_at` integer NOT NULL,
	`departs_at` integer NOT NULL,
	`expected_at` integer NOT NULL,
	`ends_at` integer NOT NULL,
	`fate` text,
	`status` text NOT NULL,
	`due_at` integer,
	`ended_in_id` integer,
	FOREIGN KEY (`ship_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`from_id`) REFERENCES `systems`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`to_id`) REFERENCES `systems`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`astrogator_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`ended_in_id`) REFERENCES `systems`(`id`) ON UPDATE no action ON DELETE no action
);

CREATE INDEX `trips_ship` ON `trips` (`ship_id`,`departs_at`);
CREATE INDEX `trips_due` ON `trips` (`due_at`);
CREATE INDEX `trips_end` ON `trips` (`ends_at`);
CREATE INDEX `trips_astrogator` ON `trips` (`astrogator_id`);
CREATE TABLE `undo_steps` (
	`id` integer PRIMARY KEY NOT NULL,
	`label` text NOT NULL,
	`edits` text,
	`aside` integer DEFAULT false NOT NULL,
	`anchor` integer DEFAULT false NOT NULL,
	`undone` integer DEFAULT false NOT NULL,
	`entry_ids` text DEFAULT '[]' NOT NULL,
	`changes` text DEFAULT '[]' NOT NULL
);
