-- A step holds images of rows as format 1 had them, which no longer fit.
DELETE FROM `undo_steps`;
