-- Two whose link has ended can form another.
DROP INDEX `bonds_pair`;
CREATE INDEX `bonds_first` ON `bonds` (`first_id`);

ALTER TABLE `trainings` ADD `bond_id` integer REFERENCES `bonds`(`id`) ON UPDATE no action ON DELETE set null;
UPDATE trainings SET bond_id = (SELECT bonds.id FROM json_each(causes) JOIN bonds ON 'bond:' || bonds.id = value ->> 'ref');
CREATE INDEX `trainings_bond` ON `trainings` (`bond_id`);
