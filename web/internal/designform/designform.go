// Package designform reads the form in which a custom game is designed. The designer and the rooms both use it.
package designform

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/designer"
	"github.com/longrun-casino/casino/web/internal/forms"
)

// IsSent reports whether a request has the form's fields, rather than a whole design in "rules".
func IsSent(fields url.Values) bool { return fields.Has("draws-shape") }

// Read returns the design in the form, after doing what any pressed button asks.
func Read(fields url.Values) designer.Editor {
	e := designer.Editor{Sent: forms.Decode[designer.Shape](fields)}
	e.Design = custom.Design{Name: custom.Text(fields.Get("name")), Price: custom.Number(fields.Get("price"))}
	pressed := fields.Get("do")
	var places []int // where each draw is in the form, which differs from its index once a draw has been removed
	for i := 0; i <= custom.MaxDraws && fields.Has(designer.FieldName("from", i)); i++ {
		if pressed != designer.FieldName("remove-draw", i) {
			e.Design.Draws = append(e.Design.Draws, readDraw(fields, i))
			places = append(places, i)
		}
	}
	if pressed == "add-draw" {
		e.Focus = designer.FieldName("from", len(e.Design.Draws))
		e.Design.Draws = append(e.Design.Draws, custom.Draw{From: custom.Die})
		places = append(places, custom.MaxDraws+1)
	}
	slots := designer.Slots(e.Design.Draws)
	for i := range slots {
		slots[i].Draw = places[slots[i].Draw]
	}
	for i := 0; i <= custom.MaxPrizes && fields.Has(designer.FieldName("if", i)); i++ {
		e.Design.Prizes = append(e.Design.Prizes, readPrize(fields, i, slots))
	}
	rearrange(&e, pressed)
	return e
}

func readDraw(fields url.Values, index int) custom.Draw {
	field := func(name string) string { return strings.TrimSpace(fields.Get(designer.FieldName(name, index))) }
	draw := custom.Draw{From: field("from"), Times: custom.Number(field("times"))}
	draw.Replace = draw.CanRunOut() && field("replace") != ""
	if draw.From == custom.Die {
		draw.Sides = custom.Number(field("sides"))
	}
	for row := 0; draw.HasFaceList() && row <= 2*custom.MaxFaces; row++ {
		face := fields.Get(designer.FieldName("face", index, row))
		count := strings.TrimSpace(fields.Get(designer.FieldName("count", index, row)))
		if games.Normalize(face+count) != "" {
			draw.Faces = append(
				draw.Faces,
				custom.FaceCount{Face: custom.Text(face), Count: custom.Number(cmp.Or(count, "1"))},
			)
		}
	}
	return draw
}

func readPrize(fields url.Values, index int, slots []designer.Slot) custom.Prize {
	field := func(name string) string { return fields.Get(designer.FieldName(name, index)) }
	picked := func(name string) []custom.Text {
		names := []custom.Text{}
		for _, face := range fields[name] {
			names = append(names, custom.Text(face))
		}
		return names
	}
	prize := custom.Prize{Pay: custom.Number(field("pay")), If: field("if")}
	switch prize.If {
	case custom.Order:
		for _, slot := range slots {
			prize.Faces = append(prize.Faces, picked(designer.FieldName("pick", index, slot.Draw, slot.Repeat)))
		}
		return prize
	case custom.Count:
		prize.Of = picked(designer.FieldName("of", index))
	}
	prize.Is = custom.Text(field("is"))
	return prize
}

// rearrange does what a button asks of the prizes, and chooses the field that gets the focus.
func rearrange(e *designer.Editor, pressed string) {
	e.IsRearranged = pressed != ""
	prizes := e.Design.Prizes
	for i := range prizes {
		switch {
		case pressed == designer.FieldName("remove-prize", i):
			e.Design.Prizes, e.Focus = slices.Delete(prizes, i, i+1), "add-prize"
		case pressed == designer.FieldName("raise-prize", i) && i > 0:
			prizes[i-1], prizes[i] = prizes[i], prizes[i-1]
			e.Focus = designer.FieldName("if", i-1)
		}
	}
	for i, draw := range e.Design.Draws {
		if pressed == designer.FieldName("more-faces", i) {
			e.Focus = designer.FieldName("face", i, len(draw.Faces))
		}
	}
	switch {
	case pressed == "add-prize":
		e.Focus = designer.FieldName("pay", len(prizes))
		e.Design.Prizes = append(e.Design.Prizes, custom.Prize{If: custom.Sum})
	case strings.HasPrefix(pressed, "remove-draw"):
		e.Focus = "add-draw"
	}
}

// Open returns the form for a design that came from a link, a file or the database. It cuts off lists that are far past
// their limits, so that a page is never huge. What is left is still past the limit, and is refused.
func Open(design custom.Design) designer.Editor {
	design.Draws = slices.Clone(design.Draws[:min(len(design.Draws), custom.MaxDraws+1)])
	design.Prizes = slices.Clone(design.Prizes[:min(len(design.Prizes), custom.MaxPrizes+1)])
	for i := range design.Draws {
		draw := &design.Draws[i]
		draw.From = games.Normalize(draw.From)
		draw.Faces = draw.Faces[:min(len(draw.Faces), 2*custom.MaxFaces)]
	}
	for i := range design.Prizes {
		design.Prizes[i].If = games.Normalize(design.Prizes[i].If)
	}
	return designer.Editor{Design: design}
}

// Check returns the rules of a design, with their odds. A refusal is about a field of the form.
func Check(game *table.Game, design custom.Design) (*table.Rules, error) {
	checked, err := custom.New(design)
	if err != nil {
		return nil, err
	}
	return game.Rules(checked.Design().JSON())
}
