package web_test

import (
	"testing"
	"time"
)

func TestRehearsalPlaysByItselfAndIsMarked(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=craps&amount=100&rounds=4")
		room.teacherPost("rehearse", "")
		room.teacherPost("rehearse", "")
		time.Sleep(time.Minute)
		room.wantTotals(30, 0)
		room.stage("play")
		time.Sleep(time.Minute)
		room.board().wantText("30 of 30 finished", "Rehearsal: 30 simulated")
		room.wantTotals(30, 120)
		for _, row := range room.rounds() {
			if row["simulated"] != "yes" {
				t.Fatalf("unmarked: %v", row)
			}
		}
	})
}

func TestEndingARehearsalLeavesTheRealClass(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=roulette&amount=100")
		room.teacherPost("rehearse", "")
		room.stage("play")
		room.join(c.visitor()).play("number=4")
		time.Sleep(2 * time.Second)
		room.teacherPost("end-rehearsal", "")
		time.Sleep(time.Minute)
		room.wantTotals(1, 1)
		c.restart()
		room.wantTotals(1, 1)
	})
}
