package web_test

import (
	"net/http"
	"testing"
	"time"
)

func TestBetsAreTakenOnlyDuringPlay(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=roulette&amount=50&rounds=2")
		student := room.join(c.visitor())
		solo := student.sit("roulette", "amount=7")
		for _, stage := range []string{"join", "predict", "look", "reveal", "forward", "closed"} {
			room.stage(stage)
			student.do("play", "number=5").wantStatus(http.StatusUnprocessableEntity).want("balance", "50")
		}
		room.stage("play")
		student.play("number=5")
		student.play("number=5").want("farewell", absent).wantText("played all your rounds")
		student.do("play", "number=5").wantRefusal("played all your rounds")
		for _, action := range []string{"/sit", "/leave"} {
			student.post(student.path+action, student.form("amount=5")).wantStatus(http.StatusNotFound)
		}
		solo.reload().want("balance", "7")
		room.wantTotals(1, 2)
	})
}

func TestOpenCrapsGamesSurviveARestartAndFinishOnClosing(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=craps&amount=500")
		finisher, sleeper := room.join(c.visitor()), room.join(c.visitor())
		room.stage("play")
		finisher.rollUntil(true, "stake=2")
		sleeper.rollUntil(true, "stake=2")
		settled, point := len(room.rounds()), sleeper.reload().value("point")
		room.stage("look")
		c.restart()
		if got := sleeper.get("/join/" + room.code).header.Get("Location"); got != sleeper.path {
			t.Errorf("scanning again leads to %q", got)
		}
		sleeper.reload().want("point", point)
		finisher.rollUntil(false, "")
		finisher.do("play", "stake=1").wantRefusal("paused")
		room.wantTotals(2, settled+1)
		room.stage("closed")
		sleeper.reload().want("point", absent)
		room.wantTotals(2, settled+2)
	})
}

func TestRemovingForgettingAndRunningOut(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=slots&amount=3")
		first, second := room.join(c.visitor()), room.join(c.visitor())
		room.stage("play")
		first.play("stake=1")
		bets := 2
		for second.play("stake=1").value("balance") != "0" {
			bets++
		}
		second.do("play", "stake=1").wantRefusal("no tokens").want("farewell", absent)
		room.wantTotals(2, bets)

		room.teacherPost("students", "remove=0")
		first.do("play", "stake=1").wantRefusal("taken you out")
		room.wantTotals(1, bets-1)
		c.restart()
		room.wantTotals(1, bets-1)
		room.teacherPost("students", "restore=0")
		first.play("stake=1")
		first.post("/history/forget", "").wantStatus(http.StatusSeeOther)
		c.restart()
		room.wantTotals(2, bets+1)
	})
}

func TestPagesLinkAStudentToTheirSeat(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=slots&amount=100")
		student := room.join(c.visitor())
		for _, page := range []string{"/", "/join", "/board/" + room.code} {
			link := `a[href="` + student.path + `"]`
			if student.get(page).find(link).Length() != 1 || c.visitor().get(page).find(link).Length() != 0 {
				t.Errorf("%s has no link to the seat, or has one for a stranger", page)
			}
		}
	})
}

func TestRemovingAStudentWhileTheClassPlaysLosesNoRound(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=roulette&amount=1000")
		room.stage("play")
		room.join(c.visitor()).play("number=1")
		concurrently(9, func(i int) {
			if i == 0 {
				for range 10 {
					room.teacherPost("students", "remove=0")
					room.teacherPost("students", "restore=0")
				}
				return
			}
			student := room.join(c.visitor())
			for range 30 {
				student.play("number=2")
			}
		})
		room.wantTotals(9, 241)
		time.Sleep(time.Hour) // long enough for the room to leave memory
		room.wantTotals(9, 241)
	})
}
