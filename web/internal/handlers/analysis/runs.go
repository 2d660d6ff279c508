package analysis

import (
	"cmp"
	"encoding/binary"
	"net/http"
	"strconv"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// A runLog holds finished runs as varints, so that a million of them take only a few megabytes.
type runLog []byte

func (l *runLog) add(r sim.FinishedRun) {
	for _, n := range [...]int{int(r.Ending), r.Bankroll, r.Bets, r.LargestStake} {
		*l = binary.AppendVarint(*l, int64(n))
	}
}

// next removes the first run from the log, and returns it.
func (l *runLog) next() sim.FinishedRun {
	read := func() int {
		n, size := binary.Varint(*l)
		*l = (*l)[size:]
		return int(n)
	}
	return sim.FinishedRun{Ending: sim.Ending(read()), Bankroll: read(), Bets: read(), LargestStake: read()}
}

// ExportRuns sends a CSV file with a row for each run that the simulator's page shows for the same query. It plays them
// all before it sends any, so that a slow download does not hold up the queue.
func (h *Handlers) ExportRuns(w http.ResponseWriter, r *http.Request) error {
	form := forms.Decode[simulatorForm](r.URL.Query())
	form.Game = cmp.Or(form.Game, defaultGame)
	jobs, err := form.parseJobs(h.parseBet)
	if err != nil {
		return err
	}
	logs := make([]runLog, len(jobs))
	finished := []string{games.TextOr(form.Finished, ""), form.VersusFinished}
	err = h.Queue.takeTurn(r.Context(), func(turn time.Duration) error {
		for i, job := range jobs {
			job.Record = logs[i].add
			wanted := cmp.Or(finished[i], strconv.Itoa(job.Runs))
			result, err := playJob(r.Context(), job, wanted, turn, len(jobs))
			if err != nil {
				return err
			}
			if runs, _ := (games.Range{Max: job.Runs}).Parse(wanted); result.Runs < runs {
				const reason = "Time ran out before every run was played. Try again, or ask for fewer runs."
				return games.Refuse("runs", reason)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	columns := []string{"plan", "strategy", "run", "ending", "bets", "final_bankroll", "net", "largest_stake"}
	download, err := respond.NewCSV(w, r, "simulation-"+strconv.Itoa(jobs[0].Seed)+".csv", columns)
	if err != nil {
		return err
	}
	for i, job := range jobs {
		writeRuns(download, i+1, job, logs[i])
	}
	return download.Finish()
}

func writeRuns(download *respond.CSV, plan int, job sim.Job, log runLog) {
	endings := [...]string{sim.ReachedGoal: "reached_goal", sim.Ruined: "ruined", sim.Unfinished: "unfinished"}
	for number := 1; len(log) > 0; number++ {
		run := log.next()
		row := []string{
			strconv.Itoa(plan), string(job.Strategy), strconv.Itoa(number), endings[run.Ending], strconv.Itoa(run.Bets),
			strconv.Itoa(run.Bankroll), strconv.Itoa(run.Bankroll - job.Bankroll), strconv.Itoa(run.LargestStake),
		}
		if !download.Row(row) {
			return
		}
	}
}
