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

// A door is the server's listener, which the teacher can move between loopback
// and every interface without changing its port.
type door struct {
	listen func(network, address string) (net.Listener, error)

	mu       sync.Mutex
	listener net.Listener
	accept   func(net.Listener) // set once the server is ready
}

const loopback = "127.0.0.1"

func newDoor(address string, listen func(network, address string) (net.Listener, error)) (*door, error) {
	d := &door{listen: listen}
	return d, d.open(address)
}

func (d *door) open(address string) error {
	// macOS grants every interface even while another program holds the port on
	// loopback, and that program would then get the teacher's own visits.
	if host, port, _ := net.SplitHostPort(address); port != "0" && (host == "" || net.ParseIP(host).IsUnspecified()) {
		probe, err := d.listen("tcp", net.JoinHostPort(loopback, port))
		if inUse(err) {
			return explainListenError(address, err)
		}
		if err == nil {
			_ = probe.Close()
		}
	}
	listener, err := d.listen("tcp", address)
	if err != nil {
		return explainListenError(address, err)
	}
	if d.listener = listener; d.accept != nil {
		go d.accept(listener)
	}
	return nil
}

// serve starts taking connections, and returns the channel that hears if that fails.
func (d *door) serve(serve func(net.Listener) error) <-chan error {
	failed := make(chan error, 1)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.accept = func(listener net.Listener) {
		if err := serve(listener); !errors.Is(err, net.ErrClosed) { // closed when the door moves
			failed <- err
		}
	}
	go d.accept(d.listener)
	return failed
}

func (d *door) address() netip.AddrPort { return d.listener.Addr().(*net.TCPAddr).AddrPort() }

// swings is false when --addr names one particular address, which is then kept to.
func (d *door) swings() bool {
	ip := d.address().Addr().Unmap()
	return ip.IsUnspecified() || ip.String() == loopback
}

// Set lets phones in or shuts them out. Most systems refuse both listeners at once, so the old one goes first.
func (d *door) Set(open bool) (netip.AddrPort, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	was, host := d.address(), loopback
	if open {
		host = ""
	}
	_ = d.listener.Close()
	if err := d.open(net.JoinHostPort(host, strconv.Itoa(int(was.Port())))); err != nil {
		return was, errors.Join(err, d.open(was.String()))
	}
	return d.address(), nil
}

func (d *door) close() {
	d.mu.Lock()
	defer d.mu.Unlock()
	_ = d.listener.Close()
}

func inUse(err error) bool {
	const windowsAddressInUse = syscall.Errno(10048)
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse)
}

func explainListenError(address string, err error) error {
	if inUse(err) {
		return fmt.Errorf("the port of %s is already in use. Stop the program that has it, which may be another casino, "+
			"or choose another port, as in --addr 127.0.0.1:8081", address)
	}
	return fmt.Errorf("cannot listen on %s (%w). Choose another host or port with --addr", address, err)
}
