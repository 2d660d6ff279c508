package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/web"
)

const shutdownGrace = 3 * time.Second

func newServeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "serve",
		Short:   "Serve the site (the default)",
		Example: "  casino serve --addr 127.0.0.1:9000\n  casino serve --lan",
		Args:    cobra.NoArgs,
	}
	var config web.Config
	flags := command.Flags()
	addr := flags.String("addr", "127.0.0.1:8080", "listen on `HOST:PORT`; port 0 picks one")
	lan := flags.Bool("lan", false, "listen on every interface, so that a class's phones can connect")
	flags.StringVar(&config.DataDir, "data", "", "keep keys and history in `DIR` (default: long-run-casino in your config folder)")
	flags.BoolVar(&config.Debug, "debug", false, "show the slot machine's balance with every message")
	maxRate := flags.String("max-rate", "50", "allow each player `N` bets a second; 0 for no limits on rate")
	cobra.CheckErr(command.MarkFlagDirname("data"))

	command.RunE = run(func(command *cobra.Command, _ []string) (err error) {
		if config.MaxRate, err = (games.Range{Name: "value of --max-rate", Max: 1_000_000}).Parse(*maxRate); err != nil {
			return err
		}
		address, err := listenAddress(*addr, *lan)
		if err != nil {
			return err
		}
		if config.DataDir == "" {
			folder, err := os.UserConfigDir()
			if err != nil {
				return fmt.Errorf("there is no config folder to keep data in (%w). Choose a folder with --data", err)
			}
			config.DataDir = filepath.Join(folder, "long-run-casino")
		}
		return serve(command, address, config)
	})
	return command
}

func listenAddress(typed string, lan bool) (string, error) {
	host, port, err := net.SplitHostPort(games.Normalize(typed))
	if err != nil {
		return "", games.Refuse("addr", "--addr %q is not a host and a port, such as 127.0.0.1:8080.", typed)
	}
	number, err := games.Range{Field: "addr", Name: "port", Max: 65535}.Parse(port)
	if lan {
		host = ""
	}
	return net.JoinHostPort(host, strconv.Itoa(number)), err
}

func serve(command *cobra.Command, address string, config web.Config) (err error) {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return explainListenError(address, err)
	}
	defer listener.Close()
	tuneCollector()
	config.Addr = listener.Addr().(*net.TCPAddr).AddrPort()
	config.Log = slog.New(slog.NewTextHandler(command.ErrOrStderr(), nil))
	site, err := web.Open(ctx, config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, site.Close()) }()

	server := &http.Server{
		Handler:           site,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10, // above the site's own limit, which explains itself
		ErrorLog:          slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()

	out := command.OutOrStdout()
	// Windows' older console prints colour codes as text, and is light on dark anyway.
	_ = site.PrintAddresses(out, isTerminal(out) && runtime.GOOS != "windows")
	_, _ = fmt.Fprintln(out, "Press Ctrl-C to stop.")
	openBrowserFromDesktop(site.URL())

	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	stop() // a second Ctrl-C ends the process at once
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close() // bets in hand are still committed, by site.Close
	}
	return nil
}

func explainListenError(address string, err error) error {
	const windowsAddressInUse = syscall.Errno(10048)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return fmt.Errorf("the port of %s is already in use. Stop the program that has it, which may be another casino, "+
			"or choose another port, as in --addr 127.0.0.1:8081", address)
	}
	return fmt.Errorf("cannot listen on %s (%w). Choose another host or port with --addr", address, err)
}

// tuneCollector spends some tens of megabytes to collect less often: the live
// heap is so small that Go's default would collect many times a second.
func tuneCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(400)
		debug.SetMemoryLimit(128 << 20)
	}
}
