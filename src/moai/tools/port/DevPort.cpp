#include "moai/tools/port/DevPort.h"

namespace tuff {
namespace {

constexpr size_t kMostUndecided = 16;

}  // namespace

Protocol RecognizeProtocol(std::string_view firstBytes) {
  if (firstBytes.starts_with(kConsoleGreeting)) return Protocol::Console;
  if (firstBytes.starts_with(kDapHeader)) return Protocol::Debugger;
  const bool mayBecomeOne =
      kConsoleGreeting.starts_with(firstBytes) || kDapHeader.starts_with(firstBytes);
  return mayBecomeOne ? Protocol::Undecided : Protocol::Refused;
}

std::vector<DevPort::Arrival> DevPort::TakeArrivals() {
  if (std::optional<platform::Socket> socket = mListener.Accept()) {
    if (mUndecided.size() == kMostUndecided) mUndecided.erase(mUndecided.begin());
    mUndecided.push_back(std::make_unique<Connection>(std::move(*socket)));
  }
  std::vector<Arrival> arrivals;
  for (std::unique_ptr<Connection>& connection : mUndecided) {
    connection->Exchange();
    const Protocol protocol = RecognizeProtocol(connection->GetReceived());
    if (protocol == Protocol::Console || protocol == Protocol::Debugger) {
      arrivals.push_back({protocol, std::move(connection)});
    } else if (protocol == Protocol::Refused || connection->HasEnded()) {
      connection.reset();
    }
  }
  std::erase(mUndecided, nullptr);
  return arrivals;
}

}  // namespace tuff
