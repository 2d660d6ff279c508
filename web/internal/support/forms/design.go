package forms

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/templates/designer"
	"github.com/longrun-casino/casino/templates/ui"
)

// This file reads the form in which a game or an experiment is designed. The editors and the rooms all use it.

// HasDesign reports whether a request has the form's fields, rather than a whole design in "rules".
func HasDesign(fields url.Values) bool { return fields.Has("draws-shape") }

// ReadDesign returns the design in the form, after doing what any pressed button asks.
func ReadDesign(sent url.Values) designer.Editor {
	fields, focus := rearrange(sent)
	f := &designForm{unused: fields, eventNames: map[string]custom.Text{}}
	e := designer.Editor{Sent: Decode[designer.Shape](sent), Focus: focus, IsRearranged: sent.Get("do") != ""}
	text := func(name string) custom.Text { return custom.Text(sent.Get(name)) }
	d := custom.Design{
		Name: text("name"), Story: text("story"), Teaches: text("teaches"), Standards: text("standards"),
		Price: custom.Number(text("price")),
	}
	var rows []designer.DrawRow
	for i := range draws.count(fields) {
		rows = append(rows, f.draw(i))
		if sent.Get("do") == designer.FieldName("more-faces", i) {
			e.Focus = designer.FieldName("face", i, len(rows[i].Faces))
		}
	}
	d.Draws = designer.DrawsOf(rows)
	f.slots = designer.Slots(d.Draws)
	for i := range events.count(fields) {
		event := f.test("event-", i)
		event.Name = custom.Text(f.take("event-name", i))
		f.eventNames[f.take("event-id", i)] = designer.NameOf(event, i)
		d.Events = append(d.Events, event)
	}
	for i := range prizes.count(fields) {
		prize := f.test("", i)
		prize.Pay = custom.Number(f.take("pay", i))
		d.Prizes = append(d.Prizes, prize)
	}
	for i := range questions.count(fields) {
		d.Questions = append(d.Questions, f.question(i))
	}
	if record := f.test("record-", 0); record.If != "" {
		d.Record = &custom.Record{Measure: record.If, On: record.On, Of: record.Of}
	}
	d.Until = f.eventNamed(sent.Get("until"))
	e.Design, e.SetAside = d, f.unused
	return e
}

// A designForm gives up its fields as the design uses them.
type designForm struct {
	unused     url.Values
	slots      []designer.Slot
	eventNames map[string]custom.Text // by the ids that other fields use for them
}

func (f *designForm) takeAll(kind string, indexes ...int) []custom.Text {
	name, texts := designer.FieldName(kind, indexes...), []custom.Text{}
	for _, value := range f.unused[name] {
		texts = append(texts, custom.Text(value))
	}
	f.unused.Del(name)
	return texts
}

func (f *designForm) take(kind string, indexes ...int) string {
	return strings.TrimSpace(string(cmp.Or(f.takeAll(kind, indexes...)...)))
}

// split returns the parts of a typed list, without any that are blank.
func split[T ~string](typed, separators string) (parts []T) {
	for part := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if part = strings.TrimSpace(part); part != "" {
			parts = append(parts, T(part))
		}
	}
	return parts
}

// Lines returns the lines of a text, without any that are blank.
func Lines(typed string) []custom.Text { return split[custom.Text](typed, "\n") }

// faces returns those that are ticked in a list, or typed where that would be too long.
func (f *designForm) faces(kind string, indexes ...int) []custom.Text {
	return append(f.takeAll(kind, indexes...), split[custom.Text](f.take(kind+ui.TypedSuffix, indexes...), ",")...)
}

// eventNamed returns the name of the event with an id. What is not an id is a name that came with a file, and was not
// that of any event, or else is the id of an event that has been removed.
func (f *designForm) eventNamed(id string) custom.Text {
	if name, isKnown := f.eventNames[id]; isKnown && id != "" {
		return name
	}
	if strings.HasPrefix(id, designer.EventIDMark) {
		return "(a removed event)"
	}
	return custom.Text(id)
}

func (f *designForm) draw(i int) designer.DrawRow {
	row := designer.DrawRow{When: f.take("when", i)}
	row.From, row.Times = f.take("from", i), custom.Number(f.take("times", i))
	row.Replace = row.CanRunOut() && f.take("replace", i) != ""
	if row.When != "" {
		row.After = f.faces("after", i)
	}
	if row.From == custom.Die {
		row.Sides = custom.Number(f.take("sides", i))
	}
	for n := 0; row.HasFaceList() && n <= 2*custom.MaxFaces; n++ {
		face, count, tags := f.take("face", i, n), f.take("count", i, n), split[custom.Text](f.take("tags", i, n), ",")
		if games.Normalize(face+count) != "" {
			listed := custom.FaceCount{Face: custom.Text(face), Count: custom.Number(cmp.Or(count, "1")), Tags: tags}
			row.Faces = append(row.Faces, listed)
		}
	}
	return row
}

// test reads an event, a prize or the record, whose fields' names begin with a prefix.
func (f *designForm) test(prefix string, i int) (t custom.Test) {
	t.If = f.take(prefix+"if", i)
	if slices.Contains(custom.Joins(), t.If) {
		for _, id := range f.takeAll(prefix+"parts", i) {
			t.Events = append(t.Events, f.eventNamed(string(id)))
		}
		return t
	}
	if t.If == "" {
		return t
	}
	listed, typed := f.take(prefix+"on", i), f.take(prefix+"on"+ui.TypedSuffix, i)
	if t.If == designer.Shows { // only this kind has the list, which must not narrow a test that becomes another kind
		typed = cmp.Or(listed, typed)
	}
	t.On = split[custom.Number](typed, ", ")
	switch t.If {
	case custom.Order:
		for _, slot := range designer.SlotsOn(f.slots, t.On) {
			t.Faces = append(t.Faces, f.faces(prefix+"pick", i, slot.Draw, slot.Repeat))
		}
		return t
	case designer.Shows:
		if t.On == nil && len(f.slots) > 1 {
			t.On = []custom.Number{"1"}
		}
		t.If, t.Is, t.Of = custom.Count, "1", f.faces(prefix+"of", i)
		return t
	case custom.Count, custom.Run:
		t.Of = f.faces(prefix+"of", i)
	}
	t.Is = custom.Text(f.take(prefix+"is", i))
	return t
}

func (f *designForm) question(i int) (q custom.Question) {
	take := func(field string) custom.Text { return custom.Text(f.take("question-"+field, i)) }
	event := func(field string) custom.Text { return f.eventNamed(string(take(field))) }
	chosen := func(field, otherwise string) custom.Text {
		return cmp.Or(event(field), f.eventNames[otherwise]) // a list that has just appeared shows that event
	}
	q.Ask, q.Text = string(take("ask")), take("text")
	switch first, second := designer.EventID(0), designer.EventID(1); q.Ask {
	case custom.Chance:
		q.Of, q.Given = chosen("of", first), event("given")
	case custom.Independent, custom.Exclusive:
		q.Of, q.And = chosen("of", first), chosen("and", second)
	case custom.Repeated:
		q.Of, q.In, q.Is = chosen("of", first), custom.Number(take("in")), take("is")
	case designer.OwnChoice:
		q.Ask, q.Answer, q.Choices = "", take("answer"), append([]custom.Text{}, Lines(string(take("choices")))...)
		if len(q.Choices) == 0 {
			q.Choices = []custom.Text{""} // which keeps its kind, and is refused until there are some
		}
	case designer.OwnNumber:
		q.Ask, q.Answer = "", cmp.Or(take("answer"), designer.NoAnswerYet)
	case designer.OwnWords:
		q.Ask = ""
	}
	return q
}

// OpenDesign returns the form for a design that came from a link, a file or the database. It cuts off lists that are
// far past their limits, so that a page is never huge. What is left is still past the limit, and is refused.
func OpenDesign(d custom.Design) designer.Editor {
	rows := firstFew(designer.RowsOf(d.Draws), draws.most+1)
	for i := range rows {
		rows[i].From, rows[i].Faces = games.Normalize(rows[i].From), firstFew(rows[i].Faces, 2*custom.MaxFaces)
	}
	d.Draws, d.Questions = designer.DrawsOf(rows), firstFew(d.Questions, questions.most+1)
	d.Events, d.Prizes = firstFew(d.Events, events.most+1), firstFew(d.Prizes, prizes.most+1)
	for _, tests := range [][]custom.Test{d.Events, d.Prizes} {
		for i := range tests {
			tests[i].If = games.Normalize(tests[i].If)
		}
	}
	for i := range d.Questions {
		d.Questions[i].Ask = games.Normalize(d.Questions[i].Ask)
	}
	return designer.Editor{Design: d}
}

func firstFew[T any](items []T, most int) []T { return slices.Clone(items[:min(len(items), most)]) }

// WholeForm returns a query that brings back a form with the fields that it has set aside, or "" if none of those is
// worth keeping.
func WholeForm(e designer.Editor, sent url.Values) string {
	for name, values := range e.SetAside {
		kind, _ := splitName(name)
		if slices.Contains([]string{"face", "of", "event-of", "question-choices"}, kind) && values[0] != "" {
			fields, _ := rearrange(sent)
			for _, name := range []string{"draws-shape", "name", "story", "teaches", "standards", "price", "until"} {
				fields.Set(name, sent.Get(name))
			}
			return fields.Encode()
		}
	}
	return ""
}
