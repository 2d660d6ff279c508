package web

// analysisRoutes adds the odds pages and the simulator.
func (s *Site) analysisRoutes(route routeAdder) {
	route("GET /odds", s.analysis.ChooseOdds)
	route("GET /odds/{game}", s.analysis.ShowOdds)
	route("GET /odds/{game}/totals.csv", s.analysis.ExportTotals)
	route("GET /simulate", s.analysis.Simulate)
	route("GET /simulate/runs.csv", s.analysis.ExportRuns)
}
