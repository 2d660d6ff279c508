-- 1 if students may place only roulette's outside bets.
ALTER TABLE rooms ADD COLUMN outside_only INTEGER NOT NULL DEFAULT 0;

-- The lesson "fair" asks students whether some pocket will come up this many times. Earlier rooms always asked about 6.
ALTER TABLE rooms ADD COLUMN standout_count INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET standout_count = 6 WHERE lesson = 'fair';

-- Seats numbered below this have been shown the answer, so their predictions and votes can no longer change.
ALTER TABLE rooms ADD COLUMN fixed_seats INTEGER NOT NULL DEFAULT 0;

-- A deleted room keeps nothing but its code.
UPDATE rooms SET rules = '', bet = '', versus = '', seed = NULL, bias = '' WHERE deleted;

-- Either code moves the seat to another device. The student's phone shows the first, which is empty until the room is
-- next loaded. The teacher makes the second, and it expires at the given Unix time in seconds.
ALTER TABLE seats ADD COLUMN own_code             TEXT    NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN teacher_code         TEXT    NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN teacher_code_expires INTEGER NOT NULL DEFAULT 0;

-- Browsers whose seat has moved to another device, so that they can be told.
CREATE TABLE former_browsers (
    room    TEXT NOT NULL,
    browser BLOB NOT NULL,
    PRIMARY KEY (room, browser)
) WITHOUT ROWID;
