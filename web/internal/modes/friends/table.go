// Package friends is the shared table with other controls: the players say when to draw, and one of them is the host.
package friends

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/modes/shared"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
	"github.com/longrun-casino/casino/web/internal/support/pages"
)

const (
	// hostAbsence is how long the host's phone must be silent before another player may take over.
	hostAbsence = time.Minute
	// maxSeats bounds a table's seats, counting those of players who have gone.
	maxSeats = 5 * lessons.MaxFriends
)

// A party is one table for friends.
type party struct {
	*shared.Table
	services *pages.Services
	loaded   time.Time
	seen     sync.Map // when each seat's phone was last heard from, by number
}

// Mode returns the function that makes a room's mode.
func Mode(services *pages.Services) func(*classroom.Room) classroom.Mode {
	return func(room *classroom.Room) classroom.Mode {
		return &party{Table: shared.NewTable(room), services: services, loaded: time.Now()}
	}
}

func parseName(typed string) (string, error) {
	name, err := games.Label{Field: "name", Name: "name", Longest: 20}.Parse(typed)
	switch {
	case err != nil:
		return "", err
	case name == "":
		return "", games.Refuse("name", "Type the name that the others should see.")
	case slices.Contains([]string{"house", "the house"}, games.Normalize(name)):
		return "", games.Refuse("name", "That is the casino’s name in the standings. Choose another.")
	}
	return name, nil
}

// Join seats a player under the name that they chose. The first is the host.
func (p *party) Join(browser table.Player, in lessons.JoinInput) error {
	r := p.Room
	return r.Exclusively(func() error {
		if _, _, seated := r.Student(browser); seated {
			return nil
		}
		colour, full := p.freeColour(0)
		name, err := parseName(in.Name)
		isTaken := func(s *classroom.Seat) bool { return games.Normalize(s.Name) == games.Normalize(name) }
		switch {
		case full != nil:
			return full
		case len(r.Seats()) >= maxSeats:
			return games.Refuse("", "%d players have sat at this table, which is its limit. Open a new one.", maxSeats)
		case err != nil:
			return err
		case slices.ContainsFunc(r.Seats(), isTaken):
			return games.Refuse("name", "Somebody at this table is already called %s. Choose another name.", name)
		}
		newcomer := lessons.Seat{Browser: browser, Name: name}
		newcomer.Friend = lessons.FriendState{Colour: colour, IsHost: len(r.Seats()) == 0}
		return r.SeatAll([]lessons.Seat{newcomer}, 1)
	})
}

// freeColour returns a colour that no player has, and the wanted one if it can. It refuses if nobody may sit down.
func (p *party) freeColour(wanted int) (int, error) {
	if p.Room.Current().Stage.IsClosed {
		return 0, games.Refuse("", "The evening at this table has ended.")
	}
	for step := range lessons.MaxFriends {
		colour := (wanted + step) % lessons.MaxFriends
		hasIt := func(s *classroom.Seat) bool { return !s.Removed && s.Friend.Colour == colour }
		if !slices.ContainsFunc(p.Room.Seats(), hasIt) {
			return colour, nil
		}
	}
	return 0, games.Refuse("", "This table is full: it has %d seats. Open another one.", lessons.MaxFriends)
}

// as runs a player's action while nothing else happens at the table, and then draws if nobody is left to wait for.
func (p *party) as(browser table.Player, action func(*classroom.Seat) error) error {
	return p.Room.Exclusively(func() error {
		s, err := p.Room.SeatOf(browser)
		if err != nil {
			return err
		}
		p.seen.Store(s.Number, time.Now())
		if err := action(s); err != nil {
			return err
		}
		if class := p.Room.Class(); isDue(class) {
			return p.draw(class.NextRound())
		}
		return nil
	})
}

// isDue reports whether everybody who has tokens is ready.
func isDue(class lessons.Class) bool {
	return len(class.NotReady()) == 0 && class.WhyNotDraw() == "" &&
		slices.ContainsFunc(class.Roster, lessons.Student.MustBeReady)
}

// draw draws a round, unless that has been done. It first records who rolls, and that the table is in use.
func (p *party) draw(round int) error {
	r := p.Room
	if class := r.Class(); round == class.NextRound() && class.WhyNotDraw() == "" {
		var change ledger.Change
		if seat, isNew := class.Shooter(); isNew && class.RuleSet.Overlapping {
			for _, s := range class.Roster {
				if s.Number == seat || s.Friend.Shoots > 0 {
					s.Friend.Shoots = round * games.OneIf(s.Number == seat)
					change.Seats = append(change.Seats, s.Seat)
				}
			}
		}
		if time.Since(time.Unix(class.Pressed, 0)) > time.Minute {
			class.Pressed, change.Room = time.Now().Unix(), &class.Room
		}
		if err := r.Save(change); err != nil {
			return err
		}
	}
	return p.Draw(round)
}

// ready says that a player has finished with their chips for a round. For a round that is over, it does nothing.
func (p *party) ready(browser table.Player, round int) error {
	return p.as(browser, func(s *classroom.Seat) error {
		if round < p.Room.Current().NextRound() || s.Shared.Ready == round {
			return nil
		}
		if err := p.WhyNotBet(s, round); err != nil {
			return err
		}
		row := s.Seat
		row.Shared.Ready = round
		return p.Room.Save(classroom.ChangeTo(row, nil))
	})
}

// rebuy gives a player who has run out as many tokens as they began with.
func (p *party) rebuy(browser table.Player) error {
	return p.as(browser, func(s *classroom.Seat) error {
		room, state := p.Room.Current(), s.State
		switch {
		case room.Stage.IsClosed || s.Removed:
			return p.WhyNotBet(s, room.NextRound())
		case state.Worth() > 0:
			return games.Refuse("", "You still have tokens. You can buy in again once they have all gone.")
		}
		state.Step, state.Phase = state.Step+1, table.Seated
		state.Balance, state.Brought = room.Amount, state.Brought+room.Amount
		return p.Commit(nil, map[*classroom.Seat]table.Result{s: {State: state}}, func() {})
	})
}

// setAway takes a seat out of play or brings it back. Chips that it had waiting are not played.
func (p *party) setAway(ctx context.Context, row lessons.Seat, isAway bool) (err error) {
	if !isAway && row.Removed {
		if row.Friend.Colour, err = p.freeColour(row.Friend.Colour); err != nil {
			return err
		}
	}
	if isAway {
		row.Shared.Chips, row.Shared.Ready = lessons.Chips{}, 0
	}
	row.Removed = isAway
	return p.Room.SaveSeat(ctx, row)
}

// hostIsAbsent reports whether another player may take over.
func (p *party) hostIsAbsent(class lessons.Class) bool {
	return !slices.ContainsFunc(class.Students, func(s lessons.Student) bool {
		seen, _ := p.seen.LoadOrStore(s.Number, p.loaded)
		return s.Friend.IsHost && time.Since(seen.(time.Time)) < hostAbsence
	})
}

// takeOver makes a player the host.
func (p *party) takeOver(s *classroom.Seat) error {
	if s.Removed || !s.Friend.IsHost && !p.hostIsAbsent(p.Room.Class()) {
		return games.Refuse("", "You can take over only while you are seated, and the host has been away for a minute.")
	}
	var change ledger.Change
	for _, other := range p.Room.Seats() {
		if row := other.Seat; row.Friend.IsHost != (other == s) {
			row.Friend.IsHost = other == s
			change.Seats = append(change.Seats, row)
		}
	}
	return p.Room.Save(change)
}

// Forget takes a player's name off every table for friends, and takes them out of play there.
func Forget(ctx context.Context, rooms *classroom.Classroom, browser table.Player) error {
	hosted, err := rooms.HostedRoomsOf(ctx, browser)
	for _, room := range hosted {
		p := room.Mode.(*party)
		err := p.as(browser, func(s *classroom.Seat) error {
			row := s.Seat
			row.Name = "Player " + strconv.Itoa(row.Number+1)
			return p.setAway(ctx, row, true)
		})
		if err != nil {
			return err
		}
	}
	return err
}
