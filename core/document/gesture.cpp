#include "core/document/gesture.h"

#include <QScopedValueRollback>

namespace kamuro {

Gesture::Gesture(Document& document, GestureKind kind, std::function<void()> interrupted)
    : m_document(&document), m_number(document.openGesture(kind, std::move(interrupted)))
{
}

Gesture::~Gesture()
{
    if (isOpen() && m_document->dragging())
        cancel();
    else
        commit();
}

bool Gesture::isOpen() const
{
    return m_document && m_document->m_gesture && m_document->m_gesture->number == m_number;
}

void Gesture::edit(const std::function<void()>& work)
{
    if (!isOpen())
        return;
    const QScopedValueRollback editing(m_document->m_editingGesture, m_number);
    work();
}

void Gesture::commit()
{
    if (isOpen())
        m_document->closeGesture(Document::Ending::Commit);
}

void Gesture::cancel()
{
    if (isOpen())
        m_document->closeGesture(Document::Ending::Cancel);
}

void KeyGesture::edit(const std::function<void()>& work)
{
    if (!isOpen() || m_sinceEdit.hasExpired(m_pause.count()))
        m_gesture.emplace(m_document, GestureKind::Keys);
    m_gesture->edit(work);
    m_sinceEdit.start();
}

bool KeyGesture::cancel()
{
    if (!isOpen())
        return false;
    m_gesture->cancel();
    return true;
}

} // namespace kamuro
