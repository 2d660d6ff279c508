package classroom

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/roster"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
)

// This file keeps the teacher's classes. No student's request reads a roster: seats are matched to it only when the
// teacher looks. So nothing that a student sees can depend on who is on it.

// ErrNoClass means that no class has an ID.
var ErrNoClass = errors.New("no such class")

// AddClass stores a new class, and gives it its ID.
func (c *Classroom) AddClass(ctx context.Context, class *roster.Class) (err error) {
	c.rosters.Lock()
	defer c.rosters.Unlock()
	if class.ID, err = c.ledger.NextClassID(ctx); err != nil {
		return err
	}
	return c.ledger.SaveClass(class)
}

// WithClass lends a class to a function while nothing else can change it, and stores it if the function says so.
func (c *Classroom) WithClass(ctx context.Context, id int, use func(*roster.Class) (isChanged bool, _ error)) error {
	c.rosters.Lock()
	defer c.rosters.Unlock()
	class, err := c.ledger.Class(ctx, id)
	if err != nil {
		return err
	} else if class == nil {
		return ErrNoClass
	}
	if isChanged, err := use(class); err != nil || !isChanged {
		return err
	}
	return c.ledger.SaveClass(class)
}

// eachRoomOf visits a class's rooms from the oldest, with their seats and answers. It loads no room and reads no round.
func (c *Classroom) eachRoomOf(ctx context.Context, class int, visit func(lessons.Class) error) error {
	rooms, err := c.Rooms(ctx, ledger.RoomFilter{Class: &class})
	if err != nil {
		return err
	}
	for _, room := range slices.Backward(rooms) {
		seats, err := c.ledger.Seats(ctx, room.Code)
		if err != nil {
			return err
		}
		students := make([]lessons.Student, len(seats))
		for i, seat := range seats {
			students[i].Seat = seat
			students[i].Removed = seat.Removed || seat.Simulated
			if students[i].Design, err = c.designOf(seat); err != nil {
				return err
			}
		}
		if err := visit(lessons.NewClass(room, 0, students)); err != nil {
			return err
		}
	}
	return nil
}

// designOf returns the game that a seat has handed in, which its questions are about, or nil.
func (c *Classroom) designOf(seat lessons.Seat) (*custom.Game, error) {
	if seat.Booth.Design == "" {
		return nil, nil
	}
	game, err := c.tables.Find("custom")
	if err != nil {
		return nil, err
	}
	rules, err := game.Rules(seat.Booth.Design)
	if err != nil {
		return nil, err
	}
	return rules.Design, nil
}

// Book returns a class's marks.
func (c *Classroom) Book(ctx context.Context, id int) (book roster.Book, err error) {
	err = c.WithClass(ctx, id, func(class *roster.Class) (grew bool, err error) {
		book, grew, err = c.bookOf(ctx, class)
		return grew, err
	})
	return book, err
}

func (c *Classroom) bookOf(ctx context.Context, class *roster.Class) (book roster.Book, grew bool, err error) {
	book.Class = class
	book.AddRows()
	matcher := class.NewMatcher()
	err = c.eachRoomOf(ctx, class.ID, func(room lessons.Class) error {
		grew = book.AddRoom(matcher, room) || grew
		return nil
	})
	return book, grew, err
}

// PutInClass moves a room to a class, or out of any if the ID is 0.
func (c *Classroom) PutInClass(ctx context.Context, room *Room, id int) (err error) {
	put := func(*roster.Class) (bool, error) {
		return false, room.editProgress(func(p *lessons.Progress) { p.ClassID = id })
	}
	before := room.Describe()
	switch {
	case before.RehearsalOf != "":
		return games.Refuse("class", "A rehearsal cannot be put in a class.")
	case id != 0:
		err = c.WithClass(ctx, id, put)
	default:
		_, err = put(nil)
	}
	return cmp.Or(err, c.DropSeatless(ctx, before.ClassID))
}

// DropSeatless is called when a room has left a class. If that class fills itself, the names that only that room gave
// it go too.
func (c *Classroom) DropSeatless(ctx context.Context, id int) error {
	err := c.WithClass(ctx, id, func(class *roster.Class) (bool, error) {
		if !class.Fills {
			return false, nil
		}
		book, _, err := c.bookOf(ctx, class)
		for _, row := range book.Rows {
			if !slices.ContainsFunc(row.Cells, func(cell roster.Cell) bool { return cell.HasSeat || cell.IsChanged }) {
				class.Remove(row.Student, nil)
			}
		}
		return true, err
	})
	if errors.Is(err, ErrNoClass) {
		return nil
	}
	return errors.Join(err, c.ledger.Erase())
}

// DeleteStudent takes a student off a roster, and erases their name from the class's rooms.
func (c *Classroom) DeleteStudent(ctx context.Context, id, number int) error {
	err := c.WithClass(ctx, id, func(class *roster.Class) (bool, error) {
		gone, err := class.Student(number)
		if err != nil {
			return false, err
		}
		matcher := class.NewMatcher()
		err = c.eachRoomOf(ctx, id, func(room lessons.Class) error {
			isInDoubt := func(s lessons.Student) bool { return matcher.MayBeOf(number, room.Room, s.Seat) }
			if slices.ContainsFunc(room.Students, isInDoubt) {
				const reason = "A seat in room %s could be this student’s or a namesake’s. Settle it first."
				return games.Refuse("", reason, room.Code)
			}
			return nil
		})
		if err != nil {
			return false, err
		}
		err = c.eachRoomOf(ctx, id, func(room lessons.Class) error {
			isTheirs := func(s lessons.Student) bool { return matcher.IsOf(number, room.Room, s.Seat) }
			if !slices.ContainsFunc(room.Roster, isTheirs) {
				return nil
			}
			return c.eraseNames(ctx, room.Code, isTheirs)
		})
		class.Remove(*gone, nil)
		return true, err
	})
	return errors.Join(err, c.ledger.Erase())
}

// DeleteClass erases a roster and the names in its rooms, which then belong to no class. The roster goes last, so a
// crash leaves a class that can be deleted again.
func (c *Classroom) DeleteClass(ctx context.Context, id int) error {
	err := c.WithClass(ctx, id, func(*roster.Class) (bool, error) {
		err := c.eachRoomOf(ctx, id, func(room lessons.Class) error {
			return c.eraseNames(ctx, room.Code, nil)
		})
		if err != nil {
			return false, err
		}
		return false, c.ledger.DeleteClass(id)
	})
	return errors.Join(err, c.ledger.Erase())
}

// eraseNames erases the real names of some of a room's seats. If picks is nil, it erases them all and takes the room out
// of its class.
func (c *Classroom) eraseNames(ctx context.Context, code string, picks func(lessons.Student) bool) error {
	r, err := c.Find(ctx, code)
	if err != nil {
		return err
	}
	return errors.Join(c.deleteRehearsalOf(ctx, code), r.Exclusively(func() error {
		room := r.current
		if picks == nil {
			room.ClassID = 0
		}
		change := ledger.Change{Room: &room}
		for _, s := range r.seats {
			if row := s.Seat; picks == nil || picks(lessons.Student{Seat: row}) {
				row.RealName, row.IsUnnamed = "", true
				change.Seats = append(change.Seats, row)
			}
		}
		r.Change(func() { r.peers = nil })
		return r.Save(change)
	}))
}

// LeaveSeat frees a shared device for another student. The seat keeps its work and its code.
func (r *Room) LeaveSeat(browser table.Player) error {
	return r.AtSeat(browser, func(s *Seat) error {
		row := s.Seat
		row.Browser = table.NewPlayer() // which nobody has
		return r.Save(ChangeTo(row, nil))
	})
}
