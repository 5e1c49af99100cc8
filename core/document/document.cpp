#include "core/document/document.h"

#include "core/cues/block_times.h"
#include "core/cues/color_edits.h"
#include "core/cues/ignitions.h"
#include "core/cues/set_edits.h"
#include "core/schedule/validate.h"
#include "core/site/position_edits.h"
#include "core/store/kamuro_file.h"
#include <QFileInfo>
#include <QThread>

namespace kamuro {

namespace {

/// Validates `edited`, and reverts the edit's side effects on ignitions and on the destinations, times and
/// colours of blocks.
Result<Show> completed(const Show& before, const Show& edited)
{
    if (const Result<> result = validate(edited, before); !result)
        return result.error();
    Show show = withDestinationsStored(edited, before);
    show = withBlocksTimed(before, std::move(show));
    show = withBlockColorsKept(before, std::move(show));
    show = withIgnitionsKept(before, std::move(show));
    show = withGroupsKept(before, std::move(show));
    const Result<Show> kept = withSetsKept(before, std::move(show));
    const Result<> result = kept ? validate(*kept, edited) : kept.error();
    return result ? kept : result.error();
}

} // namespace

Document::Document(QObject* parent) : QObject(parent), m_show(std::make_shared<const Show>())
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    connect(&m_history, &History::reached, this, [this](const ShowRef& show) {
        interruptGesture(dragging() ? Ending::Cancel : Ending::Commit);
        setShow(show);
    });
}

bool Document::changedOnDisk() const
{
    return QFileInfo::exists(path()) && FileFingerprint::of(path()) != m_file;
}

QStringList Document::inputs() const
{
    return mediaPaths(*m_show) + QStringList{path(), m_source};
}

void Document::reset(Show show, const FileFingerprint& file, const QString& source)
{
    interruptGesture(dragging() ? Ending::Cancel : Ending::Commit);
    emit leaving();
    m_history.clear();
    // An empty stack that was marked as unsaved stays so when it is cleared.
    m_history.setClean();
    ++m_showsOpened;
    m_file = file;
    m_source = source;
    setShow(std::make_shared<const Show>(withDestinationsStored(std::move(show))));
    emit replaced();
    emit fileStateChanged();
}

Result<> Document::saveAs(const QString& path)
{
    interruptGesture(Ending::Commit);
    if (auto result = saveShow(path, *m_show, {m_source}); !result)
        return result;
    m_file = FileFingerprint::of(path);
    m_history.setClean();
    emit fileStateChanged();
    return {};
}

bool Document::apply(const QString& label, Result<Show> next)
{
    next = next ? completed(*m_show, *next) : next;
    if (const Result<> result = next ? m_size.checkEdit(*m_show, *next) : next.error(); !result) {
        refuse(result.error().message);
        return false;
    }
    // The framing stays fixed during a drag, or the dragged item would move away from the pointer.
    const bool isDragged =
        m_gesture && m_gesture->kind == GestureKind::Drag && m_gesture->number == m_editingGesture;
    const auto after = std::make_shared<const Show>(isDragged ? *next : m_framing.followed(*m_show, *next));
    if (*after == *m_show)
        return true;
    if (m_gesture && m_gesture->number != m_editingGesture)
        interruptGesture(Ending::Commit);
    if (m_gesture)
        m_gesture->label = label;
    if (!dragging())
        m_history.record(label, m_show, after, m_gesture ? std::optional(m_gesture->number) : std::nullopt);
    setShow(after);
    return true;
}

void Document::afterDrag(const QObject* context, const std::function<void()>& edit)
{
    if (!dragging()) {
        edit();
        return;
    }
    const auto retry = [this, context, edit, opened = m_showsOpened] {
        if (opened == m_showsOpened)
            afterDrag(context, edit);
    };
    connect(this, &Document::dragEnded, context, retry,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void Document::cancelDrag()
{
    if (dragging())
        interruptGesture(Ending::Cancel);
}

int Document::openGesture(GestureKind kind, std::function<void()> interrupted)
{
    interruptGesture(Ending::Commit);
    ++m_gesturesOpened;
    m_gesture = {m_gesturesOpened, kind, m_show, std::move(interrupted)};
    if (dragging())
        emit dragBegan();
    return m_gesturesOpened;
}

void Document::closeGesture(Ending ending)
{
    Q_ASSERT(m_gesture);
    const OpenGesture gesture = std::move(*m_gesture);
    m_gesture.reset();
    const bool isDrag = gesture.kind != GestureKind::Keys;
    const bool cancels = ending == Ending::Cancel;
    if (*m_show != *gesture.before) {
        if (isDrag && !cancels) {
            const auto after = std::make_shared<const Show>(m_framing.followed(*gesture.before, *m_show));
            m_history.record(gesture.label, gesture.before, after);
            if (*after != *m_show)
                setShow(after);
        } else if (!isDrag && cancels) {
            m_history.record(gesture.label, m_show, gesture.before, gesture.number);
        }
        if (cancels)
            setShow(gesture.before);
    }
    if (isDrag)
        emit dragEnded(cancels);
}

void Document::interruptGesture(Ending ending)
{
    if (!m_gesture)
        return;
    const std::function<void()> interrupted = m_gesture->interrupted;
    closeGesture(ending);
    if (interrupted)
        interrupted();
}

void Document::setShow(ShowRef show)
{
    Q_ASSERT(thread() == QThread::currentThread());
    const ShowParts parts = partsChanged(*m_show, *show);
    m_show = std::move(show);
    m_schedule.follow(*m_show);
    emit changed(parts);
}

} // namespace kamuro
