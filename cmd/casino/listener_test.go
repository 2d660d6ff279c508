package main

import (
	"net"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func TestOpeningToTheLANKeepsThePort(t *testing.T) {
	var asked []string
	refuse := false
	listener, err := newServerListener("127.0.0.1:0", func(network, address string) (net.Listener, error) {
		asked = append(asked, address)
		if !strings.HasPrefix(address, ":") {
			return net.Listen(network, address)
		}
		if refuse {
			return nil, syscall.EADDRINUSE
		}
		return net.Listen(network, loopback+address) // a test opens no port to the network
	})
	if err != nil {
		t.Fatal(err)
	}
	defer listener.close()
	first := listener.address()
	if got, err := listener.Set(
		true,
	); err != nil || got != first ||
		asked[len(asked)-1] != ":"+strconv.Itoa(int(first.Port())) {
		t.Errorf("opened at %v after asking for %v: %v", got, asked, err)
	}
	refuse = true
	if _, err := listener.Set(true); err == nil {
		t.Error("a failure to open went unreported")
	}
	connection, err := net.Dial("tcp", first.String())
	if err != nil {
		t.Fatalf("after a failure the server accepts no connections: %v", err)
	}
	_ = connection.Close()
}

// The fake listen function behaves as macOS does: it allows every interface even though the loopback port is taken.
func TestAPortThatAnotherProgramHoldsOnLoopbackIsNoticed(t *testing.T) {
	_, err := newServerListener(":8080", func(_, address string) (net.Listener, error) {
		if address == "127.0.0.1:8080" {
			return nil, syscall.EADDRINUSE
		}
		return nil, nil
	})
	if err == nil || !strings.Contains(err.Error(), "already in use") {
		t.Errorf("got %v", err)
	}
}
