package booths

import (
	"cmp"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
)

// This file takes students' designs, and the teacher's decisions about them.

// whyNotDesign says why a student cannot change their game now, or returns nil.
func (f *fairground) whyNotDesign(s *classroom.Seat) (err error) {
	f.Room.Read(func() {
		switch room, b := f.Room.Current(), f.booths[s.Number]; {
		case !room.Stage.TakesDesigns || s.Removed:
			err = games.Refuse("", "The room is not taking designs now.")
		case b != nil && b.WasPlayed:
			err = games.Refuse("", "Your booth has been played, so its game can no longer change.")
		case b != nil && room.Revealed:
			err = games.Refuse("", "The answers have been shown, so your game can no longer change.")
		}
	})
	return err
}

// maxDraftBytes leaves room for a design that is somewhat past its own limit.
const maxDraftBytes = 4 * custom.MaxBytes

// saveDraft keeps the design that a student is working on, however unfinished. An empty text discards it.
func (f *fairground) saveDraft(browser table.Player, draft string) error {
	return f.Room.AtSeat(browser, func(s *classroom.Seat) error {
		design, _ := custom.ReadDesign(draft) // one that cannot be read fails the check
		if game, err := custom.New(design); err == nil && f.isHandedIn(s, game) {
			draft = ""
		}
		switch err := f.whyNotDesign(s); {
		case draft == s.Booth.Draft:
			return nil
		case err != nil && draft != "":
			return err
		case len(draft) > maxDraftBytes:
			return games.Refuse("rules", "This design is too long to save. Use fewer faces and prizes.")
		}
		row := s.Seat
		row.Booth.Draft = draft
		return f.Room.Save(classroom.ChangeTo(row, nil))
	})
}

func (f *fairground) isHandedIn(s *classroom.Seat, game *custom.Game) bool {
	b := f.booths[s.Number]
	return b != nil && b.Rules.Design.Digest() == game.Digest()
}

// handIn makes some rules a student's game. A game that differs from their last needs a new approval, and new answers
// wherever its odds differ.
func (f *fairground) handIn(browser table.Player, rules *table.Rules) error {
	r, game := f.Room, rules.Design
	// Every bet waits meanwhile, so that none can be played at a booth whose game is being replaced.
	return r.Exclusively(func() error {
		s, err := r.SeatOf(browser)
		if err != nil {
			return err
		}
		row, isNew := s.Seat, !f.isHandedIn(s, game)
		row.Booth.Draft = ""
		if isNew || row.Booth.Status == lessons.BoothSentBack {
			if err := f.whyNotDesign(s); err != nil {
				return err
			}
			row.Booth.Status = lessons.BoothWaiting
		}
		if !isNew {
			return r.Save(classroom.ChangeTo(row, nil))
		}
		if err := cmp.Or(f.plan.CheckDesign(game), f.checkRoomFor(s)); err != nil {
			return err
		}
		student, _, _ := r.Student(browser)
		row.Booth.Design = game.Design().JSON()
		change := classroom.ChangeTo(row, r.Current().OutdatedBy(student, game))
		return r.SaveAnd(change, func() { f.setBooth(s, rules) })
	})
}

// checkRoomFor refuses a first design when the room is full. The game of a removed student takes up no place, unless it
// has been played.
func (f *fairground) checkRoomFor(s *classroom.Seat) error {
	taken := 0
	for _, b := range f.booths {
		taken += games.OneIf(!b.owner.Removed || b.WasPlayed)
	}
	if f.booths[s.Number] == nil && taken >= lessons.MaxBooths {
		const reason = "This room already has %d booths, which is its limit. You can still play them."
		return games.Refuse("", reason, lessons.MaxBooths)
	}
	return nil
}

// everyWaitingBooth stands for a number in setStatus.
const everyWaitingBooth = -1

// setStatus opens, sends back or closes a booth. If seen is not nil, it has the digest of each game that was on the
// teacher's page, by number, and a game that has changed since then is not opened.
func (f *fairground) setStatus(number int, status lessons.BoothStatus, seen map[int]string) error {
	return f.Room.Exclusively(func() error {
		if b := f.booths[number]; b == nil && number != everyWaitingBooth {
			return games.Refuse("seat", "The student in that seat has not handed in a game.")
		} else if b != nil && b.WasPlayed && status == lessons.BoothSentBack {
			return games.Refuse("seat", "That booth has been played, so its game cannot change. You can close it.")
		}
		var change ledger.Change
		var unread error
		for each, b := range f.booths {
			row := b.owner.Seat
			isWaiting := row.Booth.Status == lessons.BoothWaiting && !row.Removed
			switch {
			case each != number && (number != everyWaitingBooth || !isWaiting):
			case status == lessons.BoothOpen && seen != nil && seen[each] != b.Rules.Design.Digest():
				const reason = "The game of %s has only just come in, so it was not approved. Read it first."
				unread = games.Refuse("seat", reason, row.Name)
			default:
				row.Booth.Status = status
				change.Seats = append(change.Seats, row)
			}
		}
		return cmp.Or(f.Room.Save(change), unread)
	})
}
