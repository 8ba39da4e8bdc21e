ALTER TABLE systems ADD COLUMN `deleted` integer DEFAULT false NOT NULL;
