package classroom

import (
	"context"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/games/total"
	"github.com/longrun-casino/casino/web/internal/dealer"
)

// This file runs a room in which students design the games: their drafts, the teacher's approval, and the booths.

// A booth is a game that has been handed in. Its fields are guarded by the room's mu.
type booth struct {
	lessons.Booth // its Owner is filled in only when it is copied
	owner         *seat
	bet           *playedBet
}

const (
	latestPlays = 8
	latestWins  = 4
	// bigWinMultiple is how many times its price a prize must be, to be announced on the board.
	bigWinMultiple = 4
)

// setBooth makes some rules a seat's booth. The caller must hold both locks.
func (r *Room) setBooth(owner *seat, rules *table.Rules) {
	odds := rules.Bets[0].Odds
	r.booths[owner.Number] = &booth{
		Booth: lessons.Booth{Rules: rules.Renamed(lessons.BoothRulesName(owner.Number)), Nets: map[int]int{}},
		owner: owner, bet: &playedBet{slip: rules.Usual, odds: odds, oneRound: total.Of(odds, 1)},
	}
}

// loadBooths works out the odds of each stored design. The students' rounds are counted afterwards.
func (r *Room) loadBooths() error {
	for _, s := range r.seats {
		if design := s.Answers[lessons.DesignKey].Text; design != "" {
			rules, err := r.Game.Rules(design)
			if err != nil {
				return fmt.Errorf("the game of seat %d cannot be read: %w", s.Number, err)
			}
			r.setBooth(s, rules)
		}
	}
	return nil
}

// countAtBooth adds a round to its booth. The caller must hold mu.
func (r *Room) countAtBooth(player *seat, b *booth, net int) {
	if player.tally.booths == nil {
		player.tally.booths = map[*booth]map[int]int{}
	}
	if player.tally.booths[b] == nil {
		player.tally.booths[b] = map[int]int{}
	}
	player.tally.booths[b][net]++
	b.WasPlayed = true
	if player.Removed {
		return
	}
	b.add(net, 1)
	b.Latest = append(slices.Clone(b.Latest[max(len(b.Latest)+1-latestPlays, 0):]), net)
	if price := b.Rules.Design.Price(); net+price >= bigWinMultiple*price {
		win := lessons.BigWin{Player: player.Name, Booth: b.owner.Number, Prize: net + price}
		r.bigWins = append(slices.Clone(r.bigWins[max(len(r.bigWins)+1-latestWins, 0):]), win)
	}
}

// forgetLatestPlays runs after a room is loaded. Its rounds were read seat by seat, so their order in time is not
// known.
func (r *Room) forgetLatestPlays() {
	r.bigWins = nil
	for _, b := range r.booths {
		b.Latest = nil
	}
}

func (b *booth) add(net, plays int) {
	b.Plays += plays
	b.Takings -= net * plays
	b.Nets[net] += plays
}

// recountBooths adds up the booths' figures again, after seats have been removed or restored. The caller must hold mu.
func (r *Room) recountBooths() {
	r.bigWins = slices.DeleteFunc(slices.Clone(r.bigWins), func(win lessons.BigWin) bool {
		stillCounts := func(s *seat) bool { return s.Name == win.Player && !s.Removed }
		return r.booths[win.Booth] == nil || !slices.ContainsFunc(r.seats, stillCounts)
	})
	for _, b := range r.booths {
		b.Booth = lessons.Booth{Rules: b.Rules, Nets: map[int]int{}, Latest: b.Latest}
	}
	for _, s := range r.seats {
		for b, nets := range s.tally.booths {
			b.WasPlayed = true
			for net, plays := range nets {
				if !s.Removed {
					b.add(net, plays)
				}
			}
		}
	}
}

// playsAt is how many rounds a seat has played at a booth. The caller must hold mu.
func (s *seat) playsAt(b *booth) (plays int) {
	for _, count := range s.tally.booths[b] {
		plays += count
	}
	return plays
}

// view is the booth without its Nets, which change as it is played. The caller must hold mu.
func (b *booth) view() lessons.Booth {
	view := b.Booth
	view.Owner, view.Nets = b.owner.Seat, nil
	return view
}

// copyBooths lists the booths in order of number. The caller must hold mu.
func (r *Room) copyBooths() (booths []lessons.Booth) {
	for _, number := range slices.Sorted(maps.Keys(r.booths)) {
		copied := r.booths[number].view()
		copied.Nets = maps.Clone(r.booths[number].Nets)
		booths = append(booths, copied)
	}
	return booths
}

// Visit returns a booth as a browser's student sees it, if there is one with that number.
func (r *Room) Visit(browser table.Player, number int) (_ lessons.BoothVisit, found bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	s, b := r.byBrowser[browser], r.booths[number]
	if s == nil || b == nil {
		return lessons.BoothVisit{}, false
	}
	return r.visit(s, b), true
}

func (r *Room) visit(s *seat, b *booth) lessons.BoothVisit {
	left := r.current.Plan.(lessons.BoothPlan).PlaysPerBooth() - s.playsAt(b)
	return lessons.BoothVisit{Booth: b.view(), PlaysLeft: left}
}

// OpenBooths lists the other students' open booths, in the order in which a browser's student should play them.
func (r *Room) OpenBooths(browser table.Player) (visits []lessons.BoothVisit) {
	r.mu.Lock()
	defer r.mu.Unlock()
	s := r.byBrowser[browser]
	if s == nil {
		return nil
	}
	for _, b := range r.booths {
		if visit := r.visit(s, b); b.owner != s && visit.IsOpen() {
			visits = append(visits, visit)
		}
	}
	lessons.SortForPlayer(visits, s.Number, s.state.Balance)
	return visits
}

// OpenBoothsVersion changes when a booth opens or closes.
func (r *Room) OpenBoothsVersion() (version uint32) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, b := range r.booths {
		if b.view().IsOpen() {
			version += crc32.ChecksumIEEE([]byte(b.Rules.Name + b.Rules.Design.Digest()))
		}
	}
	return version
}

// PlayBooth plays a student's rounds at a booth, stopping at the cap for that booth. Its results are those of
// [dealer.Dealer.Make].
func (r *Room) PlayBooth(
	ctx context.Context,
	browser table.Player,
	post table.Post,
	number int,
	in table.BetInput,
) (reply dealer.Reply, err error) {
	rounds, _ := in.Rounds() // a bad number is refused when the wager is read
	err = r.asStudent(func() error {
		s, err := r.seatOf(browser)
		if err != nil {
			return err
		}
		visit, _ := r.Visit(browser, number)
		reply, err = r.dealer.Make(ctx, dealer.Request{
			Table: r.tableOf(s), Post: post, Rounds: min(rounds, visit.PlaysLeft),
			Move:      func(state table.State) (table.Result, error) { return r.playAtBooth(s, state, number, in) },
			Committed: func(result table.Result) { r.settle(s, result) },
		})
		return err
	})
	return reply, err
}

// playAtBooth is the move of [Room.PlayBooth]. The dealer holds the player's lock, so their count of plays is current.
func (r *Room) playAtBooth(s *seat, state table.State, number int, in table.BetInput) (table.Result, error) {
	visit, found := r.Visit(s.Browser, number)
	switch reason := r.current.WhyNotPlay(lessons.Seat{Number: s.Number, Removed: s.Removed}, state); {
	case reason != "":
		return table.Result{}, games.Refuse("", "%s", reason)
	case number == s.Number:
		return table.Result{}, games.Refuse("booth", "You cannot play at your own booth. Choose another.")
	case !found || !visit.IsOpen():
		return table.Result{}, games.Refuse("booth", "Booth %d is not open. Choose another.", number)
	}
	wager, err := visit.Rules.Read(state, in)
	if err != nil {
		return table.Result{}, err
	}
	state.Rules = visit.Rules.Name
	lastRound := state.Rounds + visit.PlaysLeft
	result, err := visit.Rules.Play(state, wager, table.House{
		Source: func(state *table.State) games.Source { return r.current.Plan.Draws(s.Number, state.Step) },
		Allow: func(state table.State, _ table.Wager) error {
			if state.Rounds >= lastRound {
				return games.Refuse("booth", "%s", lessons.NoPlaysLeft)
			}
			return nil
		},
	})
	result.Trials = nil // the odds pages count only what is played alone
	if result.State.Balance > 0 {
		result.State.Phase = table.Seated // another booth may be cheaper
	}
	return result, err
}
