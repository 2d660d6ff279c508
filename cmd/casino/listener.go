package main

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"sync"
	"syscall"
)

// A serverListener is the server's listening socket. The teacher can switch it between loopback and every network
// interface while the server is running, and it keeps its port.
type serverListener struct {
	listen listenFunc

	mu      sync.Mutex
	current net.Listener
	accept  func(net.Listener) // nil until serve is called
}

const loopback = "127.0.0.1"

// A listenFunc is net.Listen, except in tests.
type listenFunc func(network, address string) (net.Listener, error)

func newServerListener(address string, listen listenFunc) (*serverListener, error) {
	l := &serverListener{listen: listen}
	return l, l.open(address)
}

// open listens on address and, if the server has started, accepts connections there.
func (l *serverListener) open(address string) error {
	// macOS lets a program listen on every interface even while another program has the same port on loopback. That
	// program would then receive the teacher's own requests, so try loopback first.
	host, port, _ := net.SplitHostPort(address)
	if port != "0" && (host == "" || net.ParseIP(host).IsUnspecified()) {
		probe, err := l.listen("tcp", net.JoinHostPort(loopback, port))
		if isAddressInUse(err) {
			return explainListenError(address, err)
		}
		if err == nil {
			_ = probe.Close()
		}
	}
	listener, err := l.listen("tcp", address)
	if err != nil {
		return explainListenError(address, err)
	}
	l.current = listener
	if l.accept != nil {
		go l.accept(listener)
	}
	return nil
}

// serve calls serve in a goroutine, for the current socket and for each that replaces it. The returned channel
// receives the error if serving fails.
func (l *serverListener) serve(serve func(net.Listener) error) <-chan error {
	failed := make(chan error, 1)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.accept = func(listener net.Listener) {
		if err := serve(listener); !errors.Is(err, net.ErrClosed) { // Set closes the old socket on purpose
			failed <- err
		}
	}
	go l.accept(l.current)
	return failed
}

func (l *serverListener) address() netip.AddrPort { return l.current.Addr().(*net.TCPAddr).AddrPort() }

// canToggleLAN reports whether the teacher may open and close the server to the local network. It is false when --addr
// names a specific host other than 127.0.0.1.
func (l *serverListener) canToggleLAN() bool {
	ip := l.address().Addr().Unmap()
	return ip.IsUnspecified() || ip.String() == loopback
}

// Set listens on every interface if open is true, and otherwise only on loopback. It returns the address now in use.
// Most systems do not allow both sockets at once, so it closes the old one first, and reopens it if the new one fails.
func (l *serverListener) Set(open bool) (netip.AddrPort, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	previous := l.address()
	host := loopback
	if open {
		host = ""
	}
	_ = l.current.Close()
	if err := l.open(net.JoinHostPort(host, strconv.Itoa(int(previous.Port())))); err != nil {
		return previous, errors.Join(err, l.open(previous.String()))
	}
	return l.address(), nil
}

func (l *serverListener) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	_ = l.current.Close()
}

func isAddressInUse(err error) bool {
	const windowsAddressInUse = syscall.Errno(10048)
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse)
}

func explainListenError(address string, err error) error {
	if isAddressInUse(err) {
		return fmt.Errorf("the port of %s is already in use. Stop the program that has it, "+
			"which may be another casino, or choose another port, as in --addr 127.0.0.1:8081", address)
	}
	return fmt.Errorf("cannot listen on %s (%w). Choose another host or port with --addr", address, err)
}
