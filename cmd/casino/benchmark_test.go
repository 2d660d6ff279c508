package main

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"testing"
)

// A measurement is the work that some simulations did, and the time that they took.
type measurement struct{ Runs, Bets, Seconds float64 }

// add runs a simulation and adds its figures. If the simulation does not report its own time, all its CPU time counts.
func (e *measurement) add(b *testing.B, command *exec.Cmd) {
	b.Helper()
	var one measurement
	printed, err := command.Output()
	if err != nil || json.Unmarshal(printed, &one) != nil {
		b.Fatalf("%v: %v", command, err)
	}
	cpu := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	e.Runs += one.Runs
	e.Bets += one.Bets
	e.Seconds += cmp.Or(one.Seconds, cpu.Seconds())
}

// BenchmarkAgainstNumPy alternates between the baseline and one worker of the
// real command. Set PYTHON to a Python that has NumPy, and use -benchtime=1x.
func BenchmarkAgainstNumPy(b *testing.B) {
	python := cmp.Or(os.Getenv("PYTHON"), "python3")
	if err := exec.Command(python, "-c", "import numpy").Run(); err != nil {
		b.Fatalf("%s has no NumPy (%v): install it, or set PYTHON", python, err)
	}
	var numpy, flat measurement
	job := []string{"simulate", "craps", "--rules=standard", "--workers=1", "--json", "--runs=1,000,000"}
	// Each of these jobs makes 100 to 200 million bets, so that starting the command is a small part of its time.
	// NumPy's time does not include starting Python.
	perBet := map[string][]string{
		"martingale": {"--strategy=martingale", "--runs=2,000,000"},
		"dalembert":  {"--strategy=dalembert", "--runs=2,000,000"},
		"fibonacci":  {"--strategy=fibonacci", "--runs=1,000,000"},
		"paroli":     {"--strategy=paroli", "--runs=300,000"},
		"labouchere": {"--strategy=labouchere", "--runs=6,000,000"},
		"iron-cross": {
			"--rules=casino",
			"--bet=field:5 place-5:5 place-6:6 place-8:6",
			"--bankroll=200",
			"--runs=250,000",
		},
	}
	measurements := map[string]*measurement{}
	for range 3 {
		numpy.add(b, exec.Command(python, "testdata/ruin_numpy.py", "200000"))
		flat.add(b, casino(b, job...))
		for name, flags := range perBet {
			measurements[name] = cmp.Or(measurements[name], new(measurement))
			measurements[name].add(b, casino(b, slices.Concat(job, flags)...))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(numpy.Runs/numpy.Seconds, "numpy-runs/s")
	b.ReportMetric(flat.Runs/flat.Seconds/(numpy.Runs/numpy.Seconds), "x-flat-runs")
	for name, e := range measurements {
		b.ReportMetric(e.Bets/e.Seconds/(numpy.Bets/numpy.Seconds), "x-"+name+"-bets")
	}
}
