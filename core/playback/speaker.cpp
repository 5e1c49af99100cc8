#include "core/playback/speaker.h"

namespace kamuro {

Speaker::Speaker(Playback& playback) : m_stream(new SoundStream)
{
    m_stream->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_stream, &QObject::deleteLater);
    setSoundSetup({std::make_shared<const Show>()});
    m_thread.start();

    connect(&playback, &Playback::mappingChanged, this, [this, &playback] {
        if (playback.playing())
            inStream([mapping = playback.mapping()](SoundStream* stream) { stream->setMapping(mapping); });
    });
    connect(&playback, &Playback::playingChanged, this, [this](bool playing) {
        setLead({});
        inStream([playing, serial = ++m_serial](SoundStream* stream) {
            playing ? stream->start(serial) : stream->stop();
        });
    });
    connect(m_stream, &SoundStream::heard, this, [this, &playback](int serial, Instant began) {
        if (m_told)
            emit soundReturned();
        m_told = false;
        if (serial == m_serial)
            keepInStep(playback, began);
    });
    connect(m_stream, &SoundStream::failed, this, [this] {
        if (m_told)
            return;
        m_told = true;
        emit silenced(noDeviceText());
    });
}

Speaker::~Speaker()
{
    m_thread.quit();
    m_thread.wait();
}

void Speaker::keepInStep(Playback& playback, Instant began)
{
    using namespace std::chrono_literals;
    if (!m_following)
        playback.steerTo(began + std::chrono::duration_cast<Instant::duration>(m_delay - m_lead));
    else if (const auto late = began + m_delay - playback.began(); std::chrono::abs(late - m_lead) > 15ms)
        setLead(late);
}

void Speaker::setLead(std::chrono::duration<double> lead)
{
    m_lead = lead;
    inStream([lead](SoundStream* stream) { stream->setLead(lead.count()); });
}

void Speaker::setDevice(const QByteArray& id, double delay)
{
    m_delay = std::chrono::duration<double>(delay);
    inStream([id](SoundStream* stream) { stream->setDevice(id); });
}

void Speaker::setGain(float gain)
{
    inStream([gain](SoundStream* stream) { stream->setGain(gain); });
}

void Speaker::setSoundSetup(const SoundSetup& soundSetup)
{
    inStream([soundSetup](SoundStream* stream) { stream->setSoundSetup(soundSetup); });
}

} // namespace kamuro
