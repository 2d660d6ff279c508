package web_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/web"
)

var betting = regexp.MustCompile(`(?i)\b(tokens?|bets?|betting|house|casino|stakes?|money|gambl\w*)\b`)

func (r reply) wantNoBetting() {
	r.t.Helper()
	if word := betting.FindString(r.wantStatus(http.StatusOK).text()); word != "" {
		r.t.Fatalf("%q is in: %s", word, r.text())
	}
}

func TestTheExperimentPageGivesExactChances(t *testing.T) {
	visitor := openCasino(t, web.Config{}).visitor()
	page := visitor.get("/experiment?rules=two-sweets&a=3&b=2&trials=100&range=1%2B&in=3&is=2")
	page.want("event-1", "3/5", "event-2", "7/15", "event-3", "1/3", "range-chance", "13/15", "is-chance", "2/9")
	page.wantText("6/10 × 5/9 = 1/3", "μ = 6/5").wantRow("Total", "42", "48", "90").mustFind("[data-testid=venn]")
	visitor.get("/experiment/key?rules=two-sweets").wantText("30/90")
	if sheet := visitor.get("/experiment/sheet?rules=two-sweets"); strings.Contains(sheet.text(), "5/9") {
		t.Error("the worksheet has an answer on it")
	}
	visitor.get("/experiment?" + rulesField(`{"draws":[{"from":"die"}],"events":[{"if":"sum"}]}`)).
		wantRefusal("Event 1")
}

func TestATestThatBecomesAnotherKindLooksAtEveryDraw(t *testing.T) {
	visitor := openCasino(t, web.Config{}).visitor()
	firstIsAce := `{"draws":[{"from":"deck","times":2}],"events":[{"if":"count","on":[1],"of":["ace"],"is":"1"}]}`
	page := visitor.get("/experiment?edit&"+rulesField(firstIsAce)).want("event-1", "1/13")
	visitor.get("/experiment?"+page.resend("event-if-1=count&event-is-1=2")).want("event-1", "1/221")
}

func TestNoExperimentSpeaksOfBetting(t *testing.T) {
	c := openCasino(t, web.Config{})
	for _, name := range custom.Experiments() {
		c.visitor().get("/experiment?trials=10&rules=" + name).wantNoBetting()
		r := openRoom(c.teacher(), "lesson=experiment&rules="+name)
		c.visitor().get("/join/" + r.code).wantNoBetting()
		student := r.join(c.visitor())
		for _, stage := range r.stages() {
			if r.stage(stage); stage == "play" {
				student.play("times=20")
			}
			for _, page := range []reply{r.board(), student.reload(), r.teacher.get(r.path() + "/key")} {
				page.wantNoBetting()
			}
		}
	}
}

func TestAClassPoolsItsTrialsWithTheBoards(t *testing.T) {
	c := openCasino(t, web.Config{})
	r := openRoom(c.teacher(), "lesson=experiment&rules=two-sweets&rounds=3")
	student, removed := r.join(c.visitor()), r.join(c.visitor())
	r.teacher.post(r.path()+"/trials", "step=1&times=1").wantRefusal("only during Play")
	r.stage("predict")
	student.press("predict", "estimate=30").wantRefusal("30%")
	student.press("predict", "estimate=3/10").wantText("You said 3/10")
	student.get("/experiment?rules=two-sweets").mustValue("wait-for-reveal")

	r.stage("play")
	for _, impossible := range []string{"orange", "orange|green", "orange|orange|orange"} {
		student.press("play", "step=1&faces="+impossible).wantStatus(http.StatusUnprocessableEntity)
	}
	for _, faces := range []string{"orange|orange", "Yellow, yellow", "orange yellow"} {
		student.play("faces=" + faces).wantStatus(http.StatusOK)
	}
	student.press("play", student.form("times=1")).wantStatus(http.StatusUnprocessableEntity)
	removed.play("faces=orange|orange")
	r.teacherPost("students", "remove=1")
	for _, step := range []string{"1", "1", "2", "3", "4"} { // a repeat is not counted, and the board has no cap
		r.teacherPost("trials", "faces=orange|orange&step="+step)
	}
	r.stage("look")
	c.restart()
	r.board().
		want("board-players", "1", "board-trials", "7", "board-event-1", "6", "board-event-2", "6", "board-event-3", "5").
		wantText("5 of 7 (71.4%)")
	if rounds := r.rounds(); len(rounds) != 7 || rounds[1]["outcome"] != "yellow|yellow" || len(r.students()) != 1 {
		t.Errorf("the rounds are %v", rounds)
	}
	r.teacherPost("stage", "rows=1")
	r.board().wantText("6/10").wantRow("Exact", "?")
	r.stage("reveal")
	// Seven trials are within five points of 1/3 only with two hits, whose chance is 21 × 2⁵/3⁷.
	r.board().wantRow("Median estimate", "30.0%").wantText("1/3 (33.3%)", "happens 69.3% of the time")
}

func TestAGivenCountsOnlyItsOwnTrials(t *testing.T) {
	c := openCasino(t, web.Config{})
	r := openRoom(c.teacher(), "lesson=experiment&"+rulesField(`{"draws":[{"from":"die"}],
		"events":[{"name":"Six","if":"sum","is":"6"},{"name":"High","if":"sum","is":"4+"}],
		"questions":[{"ask":"chance","of":"Six","given":"High"}]}`))
	student := r.join(c.visitor())
	r.stage("play")
	for _, face := range []string{"6", "1", "4", "2", "5"} {
		student.play("faces=" + face)
	}
	r.stage("reveal")
	r.board().wantRow("The class’s trials", "1 of 3 (33.3%)").wantText("came within 5 points")
	r.teacher.post("/teach/rooms", "lesson=experiment&"+rulesField(`{"draws":[{"from":"die"}]}`)).
		wantRefusal("one event")
	r.teacher.post("/teach/rooms", "lesson=spread&game=experiment").wantStatus(http.StatusUnprocessableEntity)
}

func TestChoicesAreMarkedAndSentencesWaitForTheTeacher(t *testing.T) {
	c := openCasino(t, web.Config{})
	r := openRoom(c.teacher(), "lesson=experiment&rules=two-sweets")
	r.teacherPost("questions", "text=Which?&choices=Red%0ABlue&right-answer=blue")
	r.teacherPost("questions", "text=Why so?")
	r.teacher.post(r.path()+"/questions", "text=Bad&choices=A%0AB&right-answer=C").wantRefusal("one of the choices")
	first, second := r.join(c.visitor()), r.join(c.visitor())
	r.stage("look")
	first.answer("own-1", "green").wantRefusal("Red; Blue")
	first.answer("own-1", "Blue")
	first.answer("q-3", "no")
	first.answer("own-2", "=<b>Because</b>")
	second.answer("own-1", "Red")
	second.answer("own-2", "No idea")
	if text := r.board().wantText("Why so?").text(); strings.Contains(text, "Because") {
		t.Errorf("the board has an answer on it: %s", text)
	}
	r.teacher.get(r.path()).wantText("=<b>Because</b>", "2 of 5", "0 of 5")
	r.teacherPost("written", "mark=0 own-2 right")
	r.teacherPost("written", "quote=Because")
	r.teacher.post(r.path()+"/written", "mark=1 own-1 right").wantRefusal("no written answer")
	c.restart()
	r.board().wantText("“Because”")
	r.teacher.get(r.path()).wantText("3 of 6", "0 of 5")
	r.wantMark(1, "own-2", "", "no")
	if got := r.markOf(0, "own-2")["answer"]; got != "'=<b>Because</b>" {
		t.Errorf("the file has %q", got)
	}
	r.stage("reveal")
	r.board().want("board-right-own-1", "1", "quote", absent)
	r.teacherPost("questions", "edit=own-1&text=Which?&choices=Red%0ABlue&right-answer=Red")
	r.wantMark(1, "own-1", "yes", "no")
	r.teacherPost("questions", "text=One more&right-answer=8642")
	if strings.Contains(r.board().text(), "8642") {
		t.Error("the board has the key to a question that still counts")
	}
}

func TestATeachersLessonStaysOnTheirPage(t *testing.T) {
	c := openCasino(t, web.Config{})
	teacher := c.teacher()
	for _, story := range []string{"An early story", "A later story"} {
		lesson := `{"name":"Mine","story":"` + story + `","draws":[{"from":"coin"}],"events":[{"if":"count","of":["heads"],"is":"1"}]}`
		teacher.post("/experiment/teach", rulesField(lesson)).wantStatus(http.StatusSeeOther)
	}
	c.restart()
	page := teacher.get("/teach").wantText("A later story")
	if cards := page.find(".lessons > li").Length(); cards != 17+1 {
		t.Errorf("there are %d cards", cards)
	}
	digest := page.mustFind("[name=drop]").AttrOr("value", "")
	r := openRoom(teacher, "lesson=experiment&rules="+digest)
	teacher.post("/teach/drop-lesson", "drop="+digest)
	c.restart()
	teacher.get("/teach").wantNone("[name=drop]")
	teacher.get(r.path() + "/handout").wantText("A later story")
}

func TestShutTablesLeaveOnlyLessonsAndExperiments(t *testing.T) {
	c := openCasino(t, web.Config{})
	teacher, visitor := c.teacher(), c.visitor()
	table, friend := visitor.sit("slots", "amount=50"), openTable(c.visitor, "", "Bo")[0]
	visitor.post("/teach/tables", "open=no").wantStatus(http.StatusForbidden)
	teacher.post("/teach/tables", "open=no").wantStatus(http.StatusSeeOther)
	c.restart()
	for _, path := range []string{
		"/roulette", "/custom", "/friends", "/odds", "/odds/craps", "/simulate", "/simulate/runs.csv", "/design", "/why",
	} {
		visitor.get(path).wantStatus(http.StatusForbidden)
	}
	table.press("play", table.form("stake=1")).wantStatus(http.StatusForbidden)
	friend.get(friend.path).wantStatus(http.StatusForbidden)
	teacher.get("/roulette").wantStatus(http.StatusOK)
	visitor.get("/").wantNoBetting()
	visitor.get("/experiment").wantNoBetting()
	visitor.get("/history").wantStatus(http.StatusOK)
	openRoom(teacher, "lesson=long-run").join(visitor).reload().wantStatus(http.StatusOK)
	teacher.post("/teach/tables", "open=yes")
	table.reload().want("balance", "50")
}

func TestEveryHandoutHasItsFacts(t *testing.T) {
	teacher := openCasino(t, web.Config{}).teacher()
	for lesson, fact := range map[string]string{
		"long-run": "38 equally likely pockets", "spread": "35 tokens", "live": "pockets", "ruin": "You start with", "fair": "pockets",
		"streaks": "The coin is fair", "experiment&rules=two-sweets": "6 orange",
	} {
		teacher.get(openRoom(teacher, "lesson="+lesson).path() + "/handout").wantText(fact)
	}
}

func TestTheMedianEstimateIsNotRoundedTwice(t *testing.T) {
	c := openCasino(t, web.Config{})
	r := openRoom(c.teacher(), "lesson=experiment&rules=two-sweets")
	r.stage("predict")
	for _, estimate := range []string{"25%25", "1/3", "0.5"} {
		r.join(c.visitor()).press("predict", "estimate="+estimate).wantStatus(http.StatusOK)
	}
	r.stage("reveal")
	r.board().wantRow("Median estimate", "33.3%")

	r.stage("look")
	r.board().mustFind("[data-testid=hide-answers]")
}

func TestTheFormForRealTrialsStaysOpenWithoutJavaScript(t *testing.T) {
	c := openCasino(t, web.Config{})
	r := openRoom(c.teacher(), "lesson=experiment&rules=horse-race")
	r.stage("play")
	student := r.join(c.visitor())
	led := student.post(student.path+"/play", student.form("faces=3|4")).wantStatus(http.StatusSeeOther)
	student.get(led.header.Get("Location")).mustFind(`details[open]:contains("Enter a real trial")`)
}
