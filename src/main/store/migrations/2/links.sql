-- Two whose link has ended can form another.
DROP INDEX `bonds_pair`;
CREATE INDEX `bonds_first` ON `bonds` (`first_id`);

ALTER TABLE `trainings` ADD `bond_id` integer REFERENCES `bonds`(`id`) ON UPDATE no action ON DELETE set null;
CREATE INDEX `trainings_bond` ON `trainings` (`bond_id`);
