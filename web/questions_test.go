package web_test

import (
	"math"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"
)

func (t *tab) answer(question, answer string) reply {
	t.t.Helper()
	return t.do("answer", url.Values{"question": {question}, "answer": {answer}}.Encode())
}

// markOf returns a row of the room's answers.csv.
func (r room) markOf(seat int, question string) map[string]string {
	r.teacher.t.Helper()
	for _, row := range r.teacher.get(r.path() + "/answers.csv").rows() {
		if row["seat"] == strconv.Itoa(seat) && row["question"] == question {
			return row
		}
	}
	r.teacher.t.Fatalf("seat %d has no question %s", seat, question)
	return nil
}

func (r room) wantRightAnswer(seat int, question string, want float64) {
	r.teacher.t.Helper()
	if got := must(strconv.ParseFloat(r.markOf(seat, question)["right_answer"], 64)); math.Abs(got-want) > 1e-9 {
		r.teacher.t.Errorf("the right answer to %s at seat %d is %v, want %v", question, seat, got, want)
	}
}

func (r room) wantMark(seat int, question, correct, late string) {
	r.teacher.t.Helper()
	if row := r.markOf(seat, question); row["correct"] != correct || row["late"] != late {
		r.teacher.t.Errorf("got %v, want correct %s and late %s", row, correct, late)
	}
}

func TestRightAnswersFollowTheRules(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		const red, mean, count = 18.0 / 38, -2.0 / 38, 100.0 / 38
		for settings, want := range map[string]map[string]float64{
			"long-run":           {"p-win": red, "expected-value": mean, "expected-total": 100 * mean},
			"long-run&bet=red:5": {"p-win": red, "expected-value": 5 * mean, "expected-total": 500 * mean},
			"ruin":               {"p-win": red, "expected-value": mean, "fair-chance": 0.5, "bold-chance": red},
			"spread&bet=straight-5": {
				"p-win": 1.0 / 38, "expected-value": mean, "standard-deviation": 36 * math.Sqrt(37) / 38,
			},
			"ruin&goal=50&game=craps&rules=standard": {
				"p-win": 244.0 / 495, "expected-value": -7.0 / 495, "fair-chance": 0.4,
			},
			"fair&bias=1": {
				"p-win": red, "expected-count": count, "chi-square-term": (6 - count) * (6 - count) / count,
			},
		} {
			r := openRoom(c.teacher(), "lesson="+settings)
			r.join(c.visitor())
			if rows := r.teacher.get(r.path() + "/answers.csv").rows(); len(rows) != len(want) {
				t.Errorf("%s asks %v", settings, rows)
			}
			for question, right := range want {
				r.wantRightAnswer(0, question, right)
			}
		}
	})
}

func TestAnAnswerIsRightWithinOnePercent(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		r := openRoom(c.teacher(), "lesson=spread")
		r.teacherPost("questions", "text=Zero&right-answer=0")
		r.teacherPost("questions", "text=Hundred&right-answer=100")
		student := r.join(c.visitor())
		student.answer("p-win", "1/2").wantRefusal("not being taken")
		r.stage("look")
		for _, tried := range [][3]string{
			{"expected-value", "-2/38", "yes"},
			{"expected-value", "−0.0526", "yes"},
			{"expected-value", "-0,0526", "yes"},
			{"expected-value", "-0.05", "no"},
			{"expected-value", "0.0526", "no"},
			{"p-win", "47.4%", "yes"},
			{"own-1", "-0.0005", "yes"},
			{"own-1", "0.0006", "no"},
			{"own-2", "101", "yes"},
			{"own-2", "98.99", "no"},
		} {
			student.answer(tried[0], tried[1]).wantStatus(http.StatusOK)
			r.wantMark(0, tried[0], tried[2], "no")
		}
		refused := student.answer("p-win", "half").wantRefusal("cannot be read").want("question", "p-win")
		if kept := refused.mustFind("#answer").AttrOr("value", ""); kept != "half" {
			t.Errorf("the field has %q", kept)
		}
		if strings.Contains(refused.text(), "18/38") {
			t.Errorf("the message gives the answer away: %s", refused.text())
		}
		r.wantMark(0, "p-win", "yes", "no")
		student.answer("facts", "1").wantRefusal("no question named")
	})
}

func TestAnswersAreMarkedAtRevealAndThenFixed(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		r := openRoom(c.teacher(), "lesson=spread")
		red, number, slow := r.join(c.visitor()), r.join(c.visitor()), r.join(c.visitor())
		r.stage("look")
		red.reload().want("question", "p-win")
		red.answer("expected-value", "0").want("question", "standard-deviation")
		red.answer("standard-deviation", "0.999").want("question", "p-win")
		red.answer("p-win", "1/2").want("question", absent, "mark-p-win", absent)
		red.get(red.path+"?question=p-win").want("question", "p-win")
		number.answer("p-win", "1/36")
		number.answer("standard-deviation", "33.2")
		r.board().want("board-answered", "1", "board-right-p-win", absent)

		r.teacherPost("stage", "rows=0")
		c.restart()
		red.reload().want("mark-p-win", absent)
		r.board().want("board-right-p-win", absent)
		red.answer("p-win", "18/38").wantRefusal("no longer change")
		r.stage("reveal")
		red.reload().want("mark-p-win", "no", "mark-standard-deviation", "yes").wantText("18/38 ≈ 0.4737")
		r.board().
			wantText("right (0%)", "0.5, from leaving out the zeros", "33.2, from giving the variance")
		r.teacher.get(r.path()).wantText("leaving out the zeros (2 students)", "1 of 3")

		r.stage("play")
		slow.answer("p-win", "18/38").wantStatus(http.StatusOK)
		slow.answer("p-win", "0.5").wantRefusal("no longer change")
		r.teacherPost("questions", "text=Afterwards&right-answer=1/4")
		slow.answer("own-1", "25%")
		c.restart()
		r.wantMark(2, "p-win", "yes", "yes")
		r.wantMark(2, "own-1", "yes", "no")
		r.teacherPost("questions", "remove=own-1")
		r.teacherPost("questions", "text=Another&right-answer=1/4")
		r.wantMark(2, "own-1", "no", "no")
	})
}

func TestTheFirstAnswerFixesTheBetThatIsAskedAbout(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		r := openRoom(c.teacher(), "lesson=long-run")
		early, late := r.join(c.visitor()), r.join(c.visitor())
		r.stage("play")
		for _, student := range []*tab{early, late} {
			student.play("bet=red")
			student.play("bet=dozen-1:2&times=2")
		}
		r.stage("look")
		early.answer("p-win", "12/38").wantText("Your bet is 1 on ")
		r.stage("play")
		early.play("bet=red&times=5")
		late.play("bet=red&times=5")
		c.restart()
		r.wantRightAnswer(0, "p-win", 12.0/38)
		r.wantRightAnswer(0, "expected-value", -2.0/38)
		r.wantRightAnswer(1, "p-win", 18.0/38)
	})
}

func TestARehearsalAnswersAndItsEndStartsAfresh(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		r := openRoom(c.teacher(), "lesson=long-run&seed=1")
		student := r.join(c.visitor())
		r.rehearseToLook()
		time.Sleep(5 * time.Second)
		r.board().want("board-answered", "30")
		r.stage("reveal")
		student.answer("p-win", "0.5")
		if right := r.board().wantText(", from ").number("board-right-p-win"); right == 0 || right == 30 {
			t.Errorf("%d of 30 simulated students are right", right)
		}
		r.teacherPost("end-rehearsal", "")
		c.restart()
		r.stage("look")
		student.answer("p-win", "0.3")
		student.answer("p-win", "18/38")
		r.wantMark(0, "p-win", "yes", "no")
	})
}

func TestStudentsWaitForRevealWhileTheTeacherIsAtWork(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		r := openRoom(c.teacher(), "lesson=spread")
		student := r.join(c.visitor())
		r.join(r.teacher)
		wantWaiting := func(waiting bool) {
			t.Helper()
			c.restart()
			notice := `[data-testid="wait-for-reveal"]`
			for _, path := range []string{"/odds/roulette", "/design", "/simulate?runs=10"} {
				r.teacher.get(path).wantStatus(http.StatusOK).wantNone(notice)
				c.visitor().get(path).wantStatus(http.StatusOK).wantNone(notice)
				if page := student.get(path).wantStatus(http.StatusOK); waiting {
					page.mustFind(notice)
				} else {
					page.wantNone(notice)
				}
			}
			if !waiting {
				return
			}
			student.get("/custom").wantNone("#edge")
			student.get("/odds/roulette/totals.csv?rounds=5").wantStatus(http.StatusForbidden)
		}
		r.stage("play")
		wantWaiting(false)
		r.stage("look")
		time.Sleep(59 * time.Minute)
		wantWaiting(true)
		time.Sleep(time.Minute)
		wantWaiting(false)
		r.teacherPost("lock", "locked=yes")
		wantWaiting(true)
		r.stage("reveal")
		r.stage("look")
		wantWaiting(false)
	})
}

// Seat 0 of a room with seed 4 gets 15, 27 and 7, so red gives −1, +1 and +1.
func TestTheSampleStandsBesideTheTheory(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		r := openRoom(c.teacher(), "lesson=long-run&seed=4")
		student := r.join(c.visitor())
		r.stage("play")
		student.play("bet=red&times=3")
		r.stage("reveal")
		for _, page := range []reply{student.reload(), r.board()} {
			page.wantRow("Mean", "+0.333", "μ = −0.053").wantRow("Standard deviation", "1.155", "σ = 0.999")
		}
	})
}
