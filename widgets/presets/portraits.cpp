#include "widgets/presets/portraits.h"

#include "core/render/portrait.h"

namespace kamuro {

Portraits::Portraits(QObject* parent) : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
}

Portraits::~Portraits()
{
    m_thread.waitForDone();
}

QPixmap Portraits::of(const PresetRef& preset, QSize pixels)
{
    Entry& entry = m_entries[preset->id];
    if (const Sitting wanted{preset, pixels}; std::exchange(entry.sitting, wanted) != wanted) {
        m_waiting.removeIf([&](const Sitting& other) { return other.preset->id == preset->id; });
        m_waiting.append(wanted);
        drawNext();
    }
    return entry.picture;
}

void Portraits::drawNext()
{
    if (m_drawing || m_waiting.isEmpty())
        return;
    m_drawing = true;
    m_thread.start([this, sitting = m_waiting.takeFirst()] {
        const QImage picture = portraitOf(sitting.preset, sitting.pixels, m_renderer);
        QMetaObject::invokeMethod(this, [this, sitting, picture] {
            m_entries[sitting.preset->id].picture = QPixmap::fromImage(picture);
            // A preset that only this cache still holds will not be asked for again.
            m_entries.removeIf([](const decltype(m_entries)::iterator& entry) {
                return entry->sitting.preset.use_count() <= 1;
            });
            m_drawing = false;
            drawNext();
            emit drawn();
        });
    });
}

} // namespace kamuro
