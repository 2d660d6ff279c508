// Package analysis renders the odds pages and the simulator.
package analysis
