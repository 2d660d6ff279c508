package web_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/longrun-casino/casino/web"
)

type class struct {
	teacher  *browser
	path, id string
}

func makeClass(teacher *browser, list string) class {
	made := teacher.post("/teach/classes", "name=9B&roster="+url.QueryEscape(list)).wantStatus(http.StatusSeeOther)
	path := made.header.Get("Location")
	return class{teacher, path, strings.TrimPrefix(path, "/teach/classes/")}
}

// open opens a room that asks the four questions of two-sweets, whose answers are 1/3, 5/7, no and 6/5.
func (c class) open() room {
	r := openRoom(c.teacher, "lesson=experiment&rules=two-sweets&class="+c.id)
	r.stage("look")
	return r
}

func (c class) post(action, form string) {
	c.teacher.t.Helper()
	c.teacher.post(c.path+"/"+action, form).wantStatus(http.StatusSeeOther)
}

func (c class) wantMarks(rows ...string) {
	c.teacher.t.Helper()
	lines := strings.Split(strings.TrimSpace(c.teacher.get(c.path+"/marks.csv").body), "\r\n")
	if !slices.Equal(lines[1:], rows) {
		c.teacher.t.Fatalf("the marks are %q, want %q", lines[1:], rows)
	}
}

// attend joins a room with a form, and gets its first few questions right.
func (r room) attend(phone *browser, form string, right int) *tab {
	phone.get("/join/" + r.code)
	phone.post("/join/"+r.code, form).wantStatus(http.StatusSeeOther)
	student := phone.open("/room/" + r.code)
	for i, answer := range []string{"1/3", "5/7", "no", "6/5"}[:right] {
		student.answer(fmt.Sprint("q-", i+1), answer).wantStatus(http.StatusOK)
	}
	return student
}

const canvasList = "Student,ID,SIS Login ID,Section,Quiz\n    Points Possible,,,,5\n" +
	"\"Quill, Zoë\",007123,zq,A,\n\"Xander, Ann\",1234567890123456789,ax,A,\n\"Yarrow, Bo\",1/2,by,A,\n"

func TestAClassHasOneMarkForEachStudent(t *testing.T) {
	c := openCasino(t, web.Config{})
	b, zoe, ann, bo := makeClass(c.teacher(), canvasList), c.visitor(), c.visitor(), c.visitor()
	first := b.open()
	first.rehearse()
	first.attend(zoe, "real-name=QUILL zoe", 4)
	first.attend(ann, "real-name=Annie X", 1).answer("q-2", "5/9")
	b.teacher.get(first.path()).want("missing", "2").wantText("Annie X matches nobody", "It is Ann Xander")
	b.post("settle", "student=2&seat=1&room="+first.code)
	first.stage("reveal")
	first.stage("closed")

	second := b.open()
	zoe.get("/join/" + second.code).wantText("You are QUILL zoe")
	second.attend(zoe, "", 2)
	second.attend(ann, "", 3) // her spelling was settled once
	second.attend(zoe, "new=yes&real-name=by", 1)
	first.attend(bo, "real-name=Bo Yarrow", 2)
	c.restart()
	b.wantMarks("Zoë Quill,007123,6,8,4,2", "Ann Xander,1234567890123456789,4,8,1,3", "Bo Yarrow,1/2,1,4,,1")
	b.teacher.get(b.path).
		wantRow("Bo Yarrow 1/2", "1/4", "25%", "Late", "1/4").
		wantText("1 of 2 right (50%)", "turning the “given” round")
	if hardest := b.teacher.get(b.path).find(".hardest li").First().Text(); !strings.Contains(hardest, "1 of 2 right") {
		t.Errorf("the hardest is %s", hardest)
	}
	if lowest := b.teacher.get(b.path + "?sort=share").find("tr [scope=row] a").First().Text(); lowest != "Bo Yarrow" {
		t.Errorf("%s is sorted first", lowest)
	}

	first.teacherPost("count-late", "count=yes")
	b.post("students/1", "student-name=Zoe Q&student-id=007123&mark-"+second.code+"=3.5")
	b.post("roster", "roster="+url.QueryEscape(canvasList+"\"Wu, Cy\",9,cw,A,\n"))
	b.wantMarks(
		"Zoe Q,007123,7.5,8,4,3.5",
		"Ann Xander,1234567890123456789,4,8,1,3",
		"Bo Yarrow,1/2,3,8,2,1",
		"Cy Wu,9,0,0,,",
	)
	want := fmt.Sprintf(
		"\ufeffStudent,ID,SIS Login ID,Section,Two sweets %s,Two sweets %s\r\nPoints Possible,,,,4,4\r\n"+
			"\"Quill, Zoë\",007123,zq,A,4,3.5\r\n",
		first.code,
		second.code,
	)
	if got := b.teacher.get(b.path + "/import.csv").body; !strings.HasPrefix(got, want) {
		t.Errorf("the file to import is %q", got)
	}
}

func TestASecondSeatWaitsForTheTeacher(t *testing.T) {
	c := openCasino(t, web.Config{})
	b := makeClass(c.teacher(), "Ann Lee")
	r := b.open()
	r.attend(c.visitor(), "real-name=Ann Lee", 1)
	r.attend(c.visitor(), "real-name=ann lee", 3)
	b.teacher.get(b.path).wantText("already has a seat")
	b.wantMarks("Ann Lee,,1,4,1")
	b.post("settle", "student=1&seat=1&room="+r.code)
	b.wantMarks("Ann Lee,,3,4,3")
	b.teacher.get(b.path).want("doubt", absent)
}

func TestAnEmptyClassFillsFromWhatIsTyped(t *testing.T) {
	c := openCasino(t, web.Config{})
	b := makeClass(c.teacher(), "")
	b.open().attend(c.visitor(), "real-name=Ann Lee", 1)
	b.open().attend(c.visitor(), "real-name=lee, ann", 2)
	b.open().attend(c.visitor(), "real-name=Annie", 3)
	b.wantMarks("Ann Lee,,3,8,1,2,", "Annie,,3,4,,,3")
	b.post("students/2/merge", "into=1")
	b.wantMarks("Ann Lee,,6,12,1,2,3")
	stray := b.open()
	stray.attend(c.visitor(), "real-name=Cy", 1)
	b.wantMarks("Ann Lee,,6,12,1,2,3,", "Cy,,1,4,,,,1")
	stray.teacherPost("class", "class=0")
	b.wantMarks("Ann Lee,,6,12,1,2,3")
}

func TestAStudentLearnsNothingOfTheRoster(t *testing.T) {
	c := openCasino(t, web.Config{})
	b := makeClass(c.teacher(), canvasList)
	r := b.open()
	var pages []string
	for _, typed := range []string{"zq", "zz", "zq"} { // a match, no match, and a seat that is taken
		phone := c.visitor()
		page := r.attend(phone, "real-name="+typed, 0).reload()
		own := strings.NewReplacer(
			typed,
			"",
			page.mustValue("own-seat-code"),
			"",
			page.find("[data-testid=name]").Text(),
			"",
		)
		pages = append(pages, own.Replace(page.text()))
		for _, path := range []string{"/board/" + r.code, "/join/" + r.code + "?new", b.path, b.path + "/marks.csv", "/room/" + r.code} {
			if strings.Contains(phone.get(path).body, "Quill") {
				t.Errorf("%s shows a name from the roster", path)
			}
		}
	}
	if len(slices.Compact(pages)) != 1 || strings.Contains(r.board().body+c.log.String(), "Quill") {
		t.Errorf("the phones show %q", pages)
	}
}

func upload(teacher *browser, content []byte) reply {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_ = form.WriteField("name", "9B")
	must(must(form.CreateFormFile("file", "list")).Write(content))
	_ = form.Close()
	return teacher.post("/teach/classes", body.String(), "Content-Type", form.FormDataContentType())
}

func TestAWorkbookKeepsTextAsText(t *testing.T) {
	teacher, list := openCasino(t, web.Config{}).teacher(), excelize.NewFile()
	cells := [][]any{{"Name", "ID"}, {"=A1", "007123"}, {"Lee, Ann", "1234567890123456789"}, {"Bo", "1/2"}}
	for i, row := range cells {
		check(t, list.SetSheetRow("Sheet1", fmt.Sprint("B", i+3), &row))
	}
	path := upload(teacher, must(list.WriteToBuffer()).Bytes()).header.Get("Location")
	book := must(excelize.OpenReader(strings.NewReader(teacher.get(path + "/marks.xlsx").body)))
	for cell, want := range map[string]string{"A2": "=A1", "B2": "007123", "A3": "Ann Lee", "B3": "1234567890123456789", "B4": "1/2"} {
		got, kind := must(book.GetCellValue("Marks", cell)), must(book.GetCellType("Marks", cell))
		if got != want || kind != excelize.CellTypeInlineString {
			t.Errorf("%s is %q, of the type %v", cell, got, kind)
		}
	}
	upload(teacher, []byte("Zo\xeb")).wantRefusal("UTF-8")
	upload(teacher, []byte("PK\x03\x04 cut short")).wantRefusal("cannot be read")
	upload(teacher, bytes.Repeat([]byte("A\n"), 1<<20+1)).wantRefusal("2 MB")

	r := openRoom(teacher, "game=roulette&rules=american&amount=500&seed=1")
	student := r.join(teacher.clone())
	r.stage("play")
	student.play("bet=red&times=200")
	rounds := must(
		must(excelize.OpenReader(strings.NewReader(teacher.get(r.path() + "/results.xlsx").body))).GetRows("Rounds"),
	)
	if len(rounds) != 201 || !slices.ContainsFunc(rounds, func(row []string) bool { return row[4] == "double zero" }) {
		t.Errorf("the rounds are %v", rounds)
	}
}

func TestUnknownHeadingsAreAskedAbout(t *testing.T) {
	teacher := openCasino(t, web.Config{}).teacher()
	const list = "Nr;Nachname;Vorname\n5;Lee;Ann\n"
	upload(teacher,
		[]byte(list),
	).wantStatus(http.StatusOK).
		wantText("no headings that say", "Vorname")
	made := teacher.post(
		"/teach/classes",
		"name=9B&first-row=2&name-column=3&last-name-column=2&id-column=1&roster="+url.QueryEscape(list),
	)
	class{teacher: teacher, path: made.header.Get("Location")}.wantMarks("Ann Lee,5,0,0")
}

func TestDeletingErasesNamesFromEveryFile(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/db5")))
	db := must(sql.Open("sqlite", filepath.Join(dir, "casino.db")))
	must(db.Exec(`UPDATE seats SET real_name = 'Bo Yarrow' WHERE room = 'WMTKH' AND seat = 0`))
	check(t, db.Close())
	synctest.Test(t, func(t *testing.T) {
		c := openCasino(t, web.Config{DataDir: dir})
		wantGone := func(names ...string) {
			t.Helper()
			time.Sleep(5 * time.Second)
			synctest.Wait()
			for _, name := range names {
				if files := filesWith(dir, name); len(files) > 0 {
					t.Errorf("%s is in %v", name, files)
				}
			}
		}
		b := makeClass(c.teacher(), canvasList)
		old, r, phone := room{b.teacher, "WMTKH"}, b.open(), c.visitor()
		old.teacherPost("class", "class="+b.id)
		b.teacher.get(old.path()).want("missing", "2")
		r.attend(phone, "real-name=Zoë Quill", 1)
		r.attend(c.visitor(), "real-name=Ann Xander", 1)
		b.post("students/1/erase", "")
		wantGone("Quill", "quill", "007123")
		b.teacher.get(r.path()).wantText("Ann Xander")
		b.post("delete", "")
		wantGone("Xander", "xander", "Yarrow", "1234567890123456789")
		b.teacher.get(b.path).wantStatus(http.StatusNotFound)
		r.wantMark(1, "q-1", "yes", "no")
	})
}

func TestTheGradebookAgreesWithACasinoDaysOwnMarks(t *testing.T) {
	c := openCasino(t, web.Config{})
	b := makeClass(c.teacher(), "Ann Lee")
	r := openRoom(b.teacher, "lesson=carnival&class="+b.id)
	student := r.attend(c.visitor(), "real-name=Ann Lee", 0)
	r.stage(r.stages()[1])
	student.handIn(sixWins("Six", 9)).wantStatus(http.StatusOK)
	r.stage("look")
	student.answer("p-win", "1/6").wantStatus(http.StatusOK)
	b.wantMarks("Ann Lee,,1,3,1")
}

func TestTheTeachersPageDoesNotGrowWithTheYears(t *testing.T) {
	teacher, sizes := openCasino(t, web.Config{}).teacher(), []int{}
	for range 2 {
		for range 40 {
			openRoom(teacher, "lesson=streaks")
		}
		sizes = append(sizes, len(teacher.get("/teach").body))
	}
	older := teacher.get("/teach").mustFind(`a[href^="/teach/rooms?"]`).AttrOr("href", "")
	if listed := teacher.get(older).find(".rooms li").Length(); sizes[1] > sizes[0]+100 || listed != 60 {
		t.Errorf("the sizes are %v, and %d older rooms are listed", sizes, listed)
	}
}

// BenchmarkTheGradebook reports the time for each cell, which should not rise with the size.
func BenchmarkTheGradebook(b *testing.B) {
	for _, students := range []int{30, 500, 2_000} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			const rooms = 40
			c, list := openCasino(b, web.Config{}), "Name,ID\n"
			for n := range students {
				list += fmt.Sprintf("Pupil %d,%[1]d\n", n)
			}
			book := makeClass(c.teacher(), list)
			for range rooms {
				book.open()
			}
			c.stop()
			db := must(sql.Open("sqlite", filepath.Join(c.config.DataDir, "casino.db")))
			must(db.Exec(`WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?)
				INSERT INTO seats (room, player, browser, seat, name, real_name, simulated, removed)
				SELECT code, randomblob(16), randomblob(16), i, 'Owl', i, 0, 0 FROM rooms, n;
				INSERT INTO answers (room, player, question, answer, late, verdict)
				SELECT room, player, column1, column2, 0, column3 FROM seats,
					(VALUES ('q-1', '1/3', 'right'), ('q-2', '5/9', 'wrong'), ('q-3', 'no', 'right'))`, students))
			check(b, db.Close())
			c.start()
			for b.Loop() {
				if page := book.teacher.get(book.path); strings.Count(page.body, "80/160") != students {
					b.Fatal("a total is wrong")
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*students*rooms), "µs/cell")
		})
	}
}

func TestTwoStudentsWithOneNameCanShareADevice(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		r, phone := makeClass(c.teacher(), "Name,ID\nAnn Lee,1\nAnn Lee,2").open(), c.visitor()
		r.attend(phone, "real-name=Ann Lee", 1)
		time.Sleep(time.Minute)
		for range 2 { // a double tap takes one seat
			r.attend(phone, "new=yes&real-name=Ann Lee", 0)
		}
		r.board().want("board-players", "2")
		r.teacher.post("/teach/classes/1/students/1/erase", "").wantRefusal("Settle it first")
	})
}

func TestEachBrowserRemembersItsOwnClass(t *testing.T) {
	c := openCasino(t, web.Config{})
	b := makeClass(c.teacher(), "Ann Lee")
	b.teacher.get("/teach?class=" + b.id)
	b.teacher.get("/teach").wantText("minutes, for 9B").mustFind(`input[name=class][value="` + b.id + `"]`)
	b.open()
	c.teacher().get("/teach").wantNone(`input[name=class][value="` + b.id + `"]`)
}

func TestTheFileToImportHasNoFormula(t *testing.T) {
	c := openCasino(t, web.Config{})
	b := makeClass(c.teacher(), "First name,Last name,ID number,Email address\n=1+2,Lee,7,al@example.org\n")
	b.open()
	got := b.teacher.get(b.path + "/import.csv").body
	if !strings.HasSuffix(got, "\r\n'=1+2,Lee,7,al@example.org,-\r\n") {
		t.Errorf("the file to import is %q", got)
	}
}

func TestMarksThatNeedASecondLookAreNotSilent(t *testing.T) {
	c := openCasino(t, web.Config{})
	b := makeClass(c.teacher(), "Ann Lee")
	r := b.open()
	r.teacherPost("questions", "text=Why%3F")
	r.attend(c.visitor(), "real-name=Ann Lee", 2).answer("own-1", "Luck").wantStatus(http.StatusOK)
	b.teacher.post(b.path+"/students/1", "mark-"+r.code+"=5").wantRefusal("from 0 to 4")
	b.teacher.get(r.path()).
		wantText("(1 not marked)").
		mustFind(`#marks tr:contains("Why?") td:nth-child(2):contains("1")`)
	b.teacher.get(b.path).wantText("has 1 written answer that you have not marked").want("total-1", "2")
}

func TestAChangedMarkIsNeverAboveTheStudentsOwnTotal(t *testing.T) {
	c := openCasino(t, web.Config{})
	b := makeClass(c.teacher(), "Ann Lee\nBo Li")
	r := b.open()
	r.teacherPost("questions", "text=Why%3F")
	for _, name := range []string{"Ann Lee", "Bo Li"} {
		r.attend(c.visitor(), "real-name="+name, 2).answer("own-1", "Luck")
	}
	r.teacherPost("written", "mark=1+own-1+right") // so Bo is marked out of 5, and Ann still out of 4
	for mark, want := range map[string]string{"3": "3/4", "5": "5/5"} {
		b.teacher.post(b.path+"/students/1", "mark-"+r.code+"="+mark)
		b.teacher.get(b.path).mustFind(`[data-testid="total-1"]:contains("` + want + `")`)
	}
}
