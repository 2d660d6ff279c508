package classroom

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/ledger"
)

const rehearsalSeats = 30

func isSimulated(s *seat) bool { return s.Simulated }

func playedForReal(s *seat) bool { return !s.Simulated && !s.Removed && s.hasPlayed() }

func (s *seat) hasPlayed() bool { return s.state.Drawn() || s.record.Rounds > 0 }

func (r *Room) isRehearsing() bool { return len(r.seatsWhere(isSimulated)) > 0 }

// Rehearse seats the simulated students, unless the room has them already. They come with any prediction that the
// lesson asks for, and they bet by themselves while bets are taken.
func (r *Room) Rehearse() error {
	return r.exclusively(func() error {
		if r.isRehearsing() {
			return nil
		}
		newcomers := make([]lessons.Seat, rehearsalSeats)
		for i := range newcomers {
			newcomers[i] = lessons.Seat{Browser: table.NewPlayer(), Simulated: true}
			for _, asked := range []string{lessons.Prediction, lessons.Invention} {
				if r.current.Lesson.Asks(asked) {
					newcomers[i].Answers = lessons.Answers{asked: {Text: r.current.Plan.SimulatedAnswer(asked, i)}}
				}
			}
		}
		return r.seatAll(newcomers, 0)
	})
}

// SecretSpoiled reports whether a rehearsal has shown the room's secret, after a real device played under that secret.
func (r *Room) SecretSpoiled() bool {
	room := r.Describe()
	secret, hasSecret := room.Plan.(lessons.SecretPlan)
	return hasSecret && secret.SpoiledByRehearsal() && room.AnswersAreFixed() &&
		r.isRehearsing() && len(r.seatsWhere(playedForReal)) > 0
}

// EndRehearsal erases the simulated students and their rounds. If no real device has played, the room starts again
// with a new secret and no number answers. Otherwise it stays at its stage, so that a real class loses nothing.
//
// The exception is a spoiled secret, which must not be used again. Unless keepSecret is set, the room then starts
// again, and the seats that played under the old secret are removed from the class. Their rounds are not erased.
func (r *Room) EndRehearsal(ctx context.Context, keepSecret bool) error {
	if err := r.exclusively(func() error { return r.endRehearsal(ctx, keepSecret) }); err != nil {
		return err
	}
	return r.ledger.Erase()
}

func (r *Room) endRehearsal(ctx context.Context, keepSecret bool) error {
	if !r.isRehearsing() {
		return nil
	}
	room, nextSeat := r.current, 0
	people := r.seatsWhere(func(s *seat) bool { return !s.Simulated })
	keptBooths := r.boothsToKeep()
	for _, s := range people {
		nextSeat = s.Number + 1
	}
	room.Revealed = room.Stage.ShowsAnswer && len(people) > 0

	var removed []lessons.Seat
	withdrawn := map[table.Player]lessons.Answers{}
	played := r.seatsWhere(playedForReal)
	if len(played) == 0 || r.SecretSpoiled() && !keepSecret {
		room.Progress = lessons.Progress{Stage: room.Lesson.Stages[0], Locked: room.Locked}
		for _, s := range people {
			if s.state.Step > r.startingState.Step { // a removed student's rounds still refer to the shared table's draws
				room.Draws = r.current.Draws
				continue
			}
			withdrawn[s.Player] = room.WithdrawNumbers(s.Seat)
			withdrawn[s.Player][lessons.ChipsKey] = lessons.Answer{}
		}
		if secret, hasSecret := room.Plan.(lessons.SecretPlan); hasSecret && secret.SpoiledByRehearsal() {
			room.Plan = secret.WithNewSecret()
		}
		for _, s := range played {
			row := vacated(s.Seat) // so that its device can join again
			row.Removed = true
			removed = append(removed, row)
		}
	}
	if !room.Revealed {
		room.OwnQuestions = lessons.AskedFromTheStart(room.OwnQuestions)
	}
	settings, err := lessons.Store(room.Plan)
	if err != nil {
		return err
	}
	rounds, err := r.recountShared(ctx, -1, r.seatsWhere(func(s *seat) bool { return s.Simulated && !s.Removed })...)
	if err != nil {
		return err
	}
	after := ledger.AfterRehearsal{
		Progress: room.Progress, Settings: settings, Questions: room.OwnQuestions, Seats: removed, Answers: withdrawn,
		NewSeats: keptBooths, ForgetDraws: room.Draws == 0,
	}
	if err := r.ledger.DeleteSimulated(r.Code, after); err != nil {
		return err
	}
	r.change(func() {
		r.current, r.nextSeat, r.peers = room, nextSeat, nil
		r.seats = slices.DeleteFunc(r.seats, isSimulated)
		maps.DeleteFunc(r.byBrowser, func(_ table.Player, s *seat) bool { return s.Simulated })
		r.updateSeats(removed...)
		r.dropSimulatedBooths(keptBooths)
		r.shared.Rounds, r.shared.LastLayout = rounds, nil
		if room.Draws == 0 {
			r.resetSharedTable()
		}
		for _, s := range people {
			s.Answers = s.Answers.With(withdrawn[s.Player])
		}
	})
	return nil
}

// moveSimulated has each simulated student play a few rounds, or answer what is being asked.
func (r *Room) moveSimulated(ctx context.Context) error {
	err := r.asStudent(func() error { return r.playSimulated(ctx) })
	if errors.Is(err, ErrDeleted) {
		return nil
	}
	room := r.Describe()
	if plan, isShared := room.Plan.(lessons.SharedPlan); isShared && room.Stage.TakesBets {
		r.putSimulatedChips(plan)
	}
	var group sync.WaitGroup
	for _, s := range r.seatsWhere(isSimulated) {
		group.Go(func() {
			if plan, hasBooths := room.Plan.(lessons.BoothPlan); hasBooths {
				r.moveSimulatedOwner(ctx, plan, s.Browser)
			}
			_ = r.ChangeAnswers(s.Browser, simulatedAnswer) // it is tried again at the next tick
		})
	}
	group.Wait()
	return err
}

// simulatedAnswer answers the first thing that is asked of a simulated student. It is never late with a number, so that
// the marks on the board stay still.
func simulatedAnswer(room lessons.Room, s lessons.Student) (lessons.Answers, error) {
	if asked := room.Stage.Asks; asked != "" && s.Answers[asked].Text == "" {
		return room.TakeText(s, asked, room.Plan.SimulatedAnswer(asked, s.Number))
	}
	if !room.Stage.TakesAnswers || room.AnswersAreFixed() {
		return nil, nil
	}
	for i, question := range room.QuestionsFor(s) {
		if s.Answers[question.Name].Text == "" {
			return room.TakeNumber(s, question.Name, room.SimulatedNumber(question, s.Number, i))
		}
	}
	return nil, nil
}

func (r *Room) playSimulated(ctx context.Context) error {
	if !r.current.Stage.TakesBets || r.current.SharesATable() || r.current.HasBooths() {
		return nil
	}
	var group errgroup.Group
	for _, s := range r.seatsWhere(r.hasSimulatedRoundsLeft) {
		wager := func(state table.State) table.Wager { return r.current.Plan.SimulatedWager(s.Number, state) }
		group.Go(func() error { return r.playFor(ctx, s, wager) })
	}
	return group.Wait()
}

func (r *Room) hasSimulatedRoundsLeft(s *seat) bool {
	return s.Simulated && !s.Removed &&
		!r.current.IsFinished(s.Number, s.state) && s.state.Rounds < r.current.Plan.SimulatedRounds()
}
